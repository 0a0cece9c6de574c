import { LogoLink } from '@app/ui';
import type { ReactElement } from 'react';

export default function LogoLinkExample(): ReactElement {
  return <LogoLink name="S.O Tracker" href="#home" />;
}
