import type { ReactElement } from 'react';
import { useMoney } from '../currency.tsx';

/** A large amount. Its currency is drawn smaller, so that the digits lead and have the room. */
export function LeadAmount({ amount }: { amount: string }): ReactElement {
  const written = useMoney()(amount);
  const [, sign, currency, digits] = /^(−?)(\D*)(.*)$/.exec(written) ?? [];
  return (
    <>
      {sign && <span>{sign}</span>}
      {currency && (
        <span className="tk:me-0.5 tk:text-[max(0.6em,0.875rem)] tk:leading-none">{currency}</span>
      )}
      <span data-slot="digits">{digits}</span>
    </>
  );
}
