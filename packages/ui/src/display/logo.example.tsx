import { Logo } from '@app/ui';
import type { ReactElement } from 'react';

export default function LogoExample(): ReactElement {
  return <Logo name="S.O Tracker" />;
}
