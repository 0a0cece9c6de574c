import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { Menu, X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';
import { NavAnchor, type NavLink, type Routed } from '../navigation/link.tsx';
import { SkipLink } from '../navigation/skip-link.tsx';
import { useOnPageChange } from '../navigation/use-on-page-change.ts';

export interface SiteHeaderProps extends Routed {
  /** A `Logo`, usually inside a link. */
  brand: ReactNode;
  /** The site's pages. Below 768 px they move into a menu. */
  links: readonly NavLink[];
  /** The current path. Its link is highlighted, and a change of it closes the menu. */
  activeHref?: string;
  /** Buttons such as Login and Sign up. Below 768 px they move into the menu. */
  actions?: ReactNode;
  /** Small controls that stay in the bar at every width, such as a `ThemeSwitch`. */
  tools?: ReactNode;
  /** Whether the phone's menu is open, when the caller holds that state. */
  open?: boolean;
  /** Whether it starts open, when it holds its own state. */
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
}

/** The sticky header of a public page, with a skip link to the page's `<main>`. */
export function SiteHeader({
  brand,
  links,
  activeHref,
  actions,
  tools,
  open: openProp,
  defaultOpen = false,
  onOpenChange,
  linkComponent,
}: SiteHeaderProps): ReactElement {
  const menuId = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useControllableState({
    prop: openProp,
    defaultProp: defaultOpen,
    onChange: onOpenChange,
    caller: 'SiteHeader',
  });
  useOnPageChange(activeHref, () => setOpen(false));

  useEffect(() => {
    if (!open) return undefined;
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      setOpen(false);
      toggle.current?.focus();
    }
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, [open, setOpen]);

  return (
    <header
      data-slot="site-header"
      className="ui:sticky ui:top-0 ui:z-30 ui:border-b ui:bg-raised ui:text-text"
    >
      <SkipLink />
      <div className="ui:mx-auto ui:flex ui:h-16 ui:max-w-6xl ui:items-center ui:gap-1 ui:pe-2 ui:ps-4 ui:sm:px-6 ui:md:gap-2">
        <div className="ui:flex ui:min-w-0 ui:flex-1 ui:*:min-w-0 ui:md:me-4 ui:md:flex-initial">
          {brand}
        </div>
        {tools && <div className="ui:flex ui:items-center ui:gap-1 ui:md:order-last">{tools}</div>}
        <Button
          ref={toggle}
          variant="ghost"
          size="icon"
          aria-label={t('menu')}
          aria-expanded={open}
          aria-controls={menuId}
          className="ui:md:hidden"
          onClick={() => setOpen(!open)}
        >
          {open ? <X /> : <Menu />}
        </Button>
        <div
          id={menuId}
          className={cx(
            'ui:flex ui:flex-1 ui:gap-3 ui:md:items-center ui:md:justify-between',
            'ui:max-md:absolute ui:max-md:inset-x-0 ui:max-md:top-full ui:max-md:animate-fade ui:max-md:flex-col ui:max-md:border-y ui:max-md:bg-raised ui:max-md:p-4 ui:max-md:shadow-overlay',
            !open && 'ui:max-md:hidden',
          )}
        >
          <nav aria-label={t('siteNavigation')}>
            <ul className="ui:flex ui:gap-1 ui:max-md:flex-col">
              {links.map((link) => (
                <li key={link.label}>
                  <NavAnchor
                    link={link}
                    linkComponent={linkComponent}
                    current={link.href === activeHref}
                    onFollow={() => setOpen(false)}
                    className="ui:flex ui:min-h-control-sm ui:items-center ui:rounded-md ui:px-3 ui:text-sm ui:font-medium ui:text-muted ui:transition-colors ui:hover:text-text ui:aria-[current]:bg-subtle ui:aria-[current]:text-text"
                  />
                </li>
              ))}
            </ul>
          </nav>
          {actions && (
            <div className="ui:flex ui:items-center ui:gap-2 ui:max-md:*:flex-1">{actions}</div>
          )}
        </div>
      </div>
    </header>
  );
}
