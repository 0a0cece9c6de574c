import type { ReactElement } from 'react';
import { useMoney } from '../currency.tsx';

const CURRENCY = 'tk:text-[max(0.6em,0.875rem)] tk:leading-none';

/** A large amount. Its currency is drawn smaller, so that the digits lead and have the room. */
export function LeadAmount({ amount }: { amount: string }): ReactElement {
  const written = useMoney()(amount);
  const [, sign, before, digits, after] = /^(\p{Cf}?−?)(\D*)(.*\d)(.*)$/u.exec(written) ?? [];
  return (
    <>
      {sign && <span>{sign}</span>}
      {before && <span className={`tk:me-0.5 ${CURRENCY}`}>{before}</span>}
      <span data-slot="digits">{digits}</span>
      {after && <span className={CURRENCY}>{after}</span>}
    </>
  );
}
