import { cx } from 'class-variance-authority';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { t } from './messages.ts';
import { NavAnchor, type NavLink, type Routed } from './link.tsx';

/** A link with an icon, or a submenu of links. */
export type SidebarItem =
  (NavLink & { icon: ReactNode }) | { label: string; icon: ReactNode; items: readonly NavLink[] };

interface SidebarNavProps extends Routed {
  items: readonly SidebarItem[];
  activeHref?: string;
  onFollow?: () => void;
}

const row = cx(
  'ui:flex ui:min-h-control ui:w-full ui:items-center ui:gap-3 ui:overflow-hidden ui:rounded-md ui:text-start ui:text-sm ui:font-medium ui:text-muted ui:-outline-offset-2 ui:transition-colors',
  'ui:hover:bg-subtle ui:hover:text-text ui:aria-[current]:bg-accent-soft ui:aria-[current]:text-accent',
);
// Centres a 20 px icon in the 90 px rail, so that icons stay put while the sidebar widens.
const topRow = cx(row, 'ui:px-4.75 ui:[&>svg]:shrink-0 ui:[&>svg:first-child]:size-5');
// Faded rather than removed, so that each link keeps its name in the rail.
const whenWide = 'ui:opacity-0 ui:@min-[10rem]/sidebar:opacity-100';

export function SidebarNav({
  items,
  activeHref,
  linkComponent,
  onFollow,
}: SidebarNavProps): ReactElement {
  const activeGroup = items.find(
    (item) => 'items' in item && item.items.some((link) => link.href === activeHref),
  )?.label;
  // A choice holds for the page it was made on. The next page opens its own submenu.
  const [choice, setChoice] = useState<{ on?: string; group?: string }>();
  const openGroup = choice && choice.on === activeHref ? choice.group : activeGroup;

  const anchor = (link: NavLink, className: string, icon?: ReactNode): ReactElement => (
    <NavAnchor {...{ link, linkComponent, onFollow, className }} current={link.href === activeHref}>
      {icon}
      <span className={cx('ui:truncate', whenWide)}>{link.label}</span>
    </NavAnchor>
  );

  return (
    <nav
      aria-label={t('mainNavigation')}
      className="ui:flex-1 ui:overflow-x-hidden ui:overflow-y-auto ui:p-4"
    >
      <ul className="ui:flex ui:flex-col ui:gap-1">
        {items.map((item) => {
          if (!('items' in item))
            return <li key={item.label}>{anchor(item, topRow, item.icon)}</li>;
          const open = item.label === openGroup;
          return (
            <li key={item.label}>
              <button
                type="button"
                aria-expanded={open}
                data-active={item.label === activeGroup ? '' : undefined}
                className={cx(topRow, 'ui:data-active:text-accent')}
                onClick={() => setChoice({ on: activeHref, group: open ? undefined : item.label })}
              >
                {item.icon}
                <span className={cx('ui:flex-1 ui:truncate', whenWide)}>{item.label}</span>
                <ChevronDown
                  className={cx(
                    'ui:size-4 ui:transition-transform',
                    whenWide,
                    open && 'ui:rotate-180',
                  )}
                />
              </button>
              {open && (
                <ul className="ui:mt-1 ui:ms-7 ui:hidden ui:flex-col ui:gap-1 ui:border-s ui:ps-2.5 ui:@min-[10rem]/sidebar:flex">
                  {item.items.map((link) => (
                    <li key={link.href}>{anchor(link, cx(row, 'ui:px-3'))}</li>
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
