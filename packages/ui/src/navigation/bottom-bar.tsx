import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { t } from './messages.ts';
import { NavAnchor, type NavLink, type Routed } from './link.tsx';

interface BottomBarButton extends Pick<ComponentProps<'button'>, 'aria-haspopup'> {
  label: string;
  onClick: () => void;
  /** Highlights it, as when the current page is one that it leads to. */
  active?: boolean;
}

/** A link, or without an `href` a button. */
export type BottomBarItem = (NavLink | BottomBarButton) & { icon: ReactNode };

export interface BottomBarProps extends Routed {
  /** Three to five, in order, each labelled with one short word. */
  items: readonly BottomBarItem[];
  /** The `href` of the current page's item. */
  activeHref?: string;
  className?: string;
}

const HEIGHT = '--so-bottom-bar-height';

/** Tells the page how much of the screen is taken, so that toasts and the focus stay above it. */
function publishHeight(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty(HEIGHT, `${bar.offsetHeight}px`));
  observer.observe(bar, { box: 'border-box' });
  return () => {
    observer.disconnect();
    style.removeProperty(HEIGHT);
  };
}

// Sized in pixels, as a phone's own tab bars are: large text must not spend the screen on the bar.
const tab = cx(
  'ui:flex ui:size-full ui:min-h-[48px] ui:flex-col ui:items-center ui:justify-center ui:gap-[2px] ui:rounded-md ui:p-[2px]',
  'ui:text-center ui:text-[min(0.75rem,16px)]/[1.2] ui:font-medium ui:wrap-anywhere ui:text-muted ui:-outline-offset-2 ui:transition-colors ui:[&>svg]:size-[20px] ui:[&>svg]:shrink-0',
  'ui:relative ui:before:absolute ui:before:inset-x-1/4 ui:before:-top-px ui:before:h-[2px] ui:before:rounded-full',
  'ui:hover:text-text ui:aria-[current]:text-accent ui:aria-[current]:before:bg-accent',
);

/** A phone's main pages, within reach of the thumb. It sticks to the foot of its container. */
export function BottomBar({
  items,
  activeHref,
  linkComponent,
  className,
}: BottomBarProps): ReactElement {
  return (
    <nav
      ref={publishHeight}
      data-slot="bottom-bar"
      aria-label={t('bottomBar')}
      className={cx(
        'ui:sticky ui:bottom-0 ui:z-30 ui:border-t ui:bg-raised ui:pb-[env(safe-area-inset-bottom)]',
        className,
      )}
    >
      <ul className="ui:mx-auto ui:grid ui:max-w-lg ui:auto-cols-fr ui:grid-flow-col">
        {items.map((item) => {
          const face = (
            <>
              {item.icon}
              <span>{item.label}</span>
            </>
          );
          return (
            <li key={item.label} className="ui:min-w-0">
              {'href' in item ? (
                <NavAnchor
                  link={item}
                  linkComponent={linkComponent}
                  current={item.href === activeHref}
                  className={tab}
                >
                  {face}
                </NavAnchor>
              ) : (
                <button
                  type="button"
                  aria-haspopup={item['aria-haspopup']}
                  aria-current={item.active || undefined}
                  className={tab}
                  onClick={() => item.onClick()}
                >
                  {face}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
