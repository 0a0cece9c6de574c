import { LogoLink } from '@app/ui';
import type { ReactElement } from 'react';
import { useSiteLogo, useSiteName } from '../api/resources/site.ts';
import { RouterLink } from '../routing/router-link.tsx';

export function Brand({ to }: { to: string }): ReactElement {
  return <LogoLink name={useSiteName()} src={useSiteLogo()} href={to} linkComponent={RouterLink} />;
}
