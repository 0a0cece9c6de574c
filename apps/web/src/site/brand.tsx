import { Logo } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useSiteName } from './use-site.ts';

export function Brand({ to }: { to: string }): ReactElement {
  const name = useSiteName();
  return (
    <Link
      to={to}
      aria-label={`${name} home`}
      className="flex min-h-control items-center rounded-md"
    >
      <Logo name={name} />
    </Link>
  );
}
