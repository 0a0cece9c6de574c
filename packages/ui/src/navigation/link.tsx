import type {
  ComponentProps,
  ComponentType,
  MouseEventHandler,
  ReactElement,
  ReactNode,
} from 'react';
import { ownText } from '../text/own-text.tsx';

/** What a `linkComponent` is given: an anchor's props, `href` always among them. */
export interface LinkProps extends ComponentProps<'a'> {
  href: string;
}

/** Adapts a router's link, as in `({ href, ...props }) => <Link to={href} {...props} />`. */
export type LinkComponent = ComponentType<LinkProps>;

export interface NavLink {
  label: string;
  href: string;
  /** Leaves the site: a plain anchor that opens a new tab. */
  external?: boolean;
  /** Runs before the link is followed, and may cancel that. */
  onClick?: MouseEventHandler<HTMLAnchorElement>;
}

export interface Routed {
  /** Draws each link within the site, so that any router can. A plain `<a>` by default. */
  linkComponent?: LinkComponent;
}

interface NavAnchorProps extends Routed {
  link: NavLink;
  current?: boolean;
  className: string;
  onFollow?: () => void;
  children?: ReactNode;
}

export function NavAnchor({
  link,
  linkComponent,
  current = false,
  className,
  onFollow,
  children,
}: NavAnchorProps): ReactElement {
  const Anchor = link.external ? 'a' : (linkComponent ?? 'a');
  return (
    <Anchor
      href={link.href}
      aria-current={current ? 'page' : undefined}
      {...(link.external && { target: '_blank', rel: 'noreferrer' })}
      className={className}
      onClick={(event) => {
        link.onClick?.(event);
        onFollow?.();
      }}
    >
      {ownText(children ?? link.label)}
    </Anchor>
  );
}
