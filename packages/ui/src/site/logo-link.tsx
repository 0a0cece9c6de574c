import type { ReactElement } from 'react';
import { Logo } from '../display/logo.tsx';
import type { Routed } from '../navigation/link.tsx';
import { t } from './messages.ts';

export interface LogoLinkProps extends Routed {
  /** The site's name. */
  name: string;
  /** A square picture, in place of the default mark. */
  src?: string;
  /** Where home is. */
  href: string;
}

/** The logo as the way home, with a full touch target. */
export function LogoLink({ name, src, href, linkComponent }: LogoLinkProps): ReactElement {
  const Anchor = linkComponent ?? 'a';
  return (
    <Anchor
      data-slot="logo-link"
      href={href}
      aria-label={t('home', { name })}
      className="ui:flex ui:min-h-control ui:items-center ui:rounded-md"
    >
      <Logo name={name} src={src} />
    </Anchor>
  );
}
