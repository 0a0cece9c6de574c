import * as Dialog from '@radix-ui/react-dialog';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { X } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';
import type { Routed } from './link.tsx';
import { SidebarNav, type SidebarItem } from './sidebar-nav.tsx';

export interface SidebarContent extends Routed {
  /** A `Logo`, usually inside a link. Its name is hidden in the rail. */
  brand: ReactNode;
  /** Links and submenus, in order. One submenu is open at a time. */
  items: readonly SidebarItem[];
  /** The `href` of the current page's item. */
  activeHref?: string;
}

export interface SidebarProps extends SidebarContent {
  /** Makes it a 90 px rail that widens on hover and focus. From 768 to 990 px it always is one. */
  collapsed?: boolean;
  /** Shows it as an overlay, its only form below 768 px. Without `onMobileOpenChange` it closes itself. */
  mobileOpen?: boolean;
  /** Whether the overlay starts open, when it holds its own state. */
  defaultMobileOpen?: boolean;
  /** Called with `false` on Escape, a click outside, the close button or following a link. */
  onMobileOpenChange?: (open: boolean) => void;
  /** Stands at the foot of the overlay, such as a `ThemeSwitch` and a `UserMenu`. */
  mobileFooter?: ReactNode;
  /** Takes it off the page, for full screen. */
  hidden?: boolean;
  className?: string;
}

const panel =
  'ui:@container/sidebar ui:flex ui:flex-col ui:overflow-hidden ui:border-e ui:bg-raised ui:text-text';
const brandRow =
  'ui:flex ui:h-16 ui:shrink-0 ui:items-center ui:justify-between ui:gap-2 ui:pe-3 ui:ps-7.25 ui:*:min-w-0';

/** The main navigation of a signed-in area, 290 px wide. `AppShell` places it and holds its state. */
export function Sidebar({
  brand,
  collapsed = false,
  mobileOpen,
  defaultMobileOpen = false,
  onMobileOpenChange,
  mobileFooter,
  hidden,
  className,
  ...nav
}: SidebarProps): ReactElement {
  // The overlay locks the page, so it must close even when no caller listens for that.
  const [open, setOpen] = useControllableState({
    prop: onMobileOpenChange && mobileOpen,
    defaultProp: mobileOpen ?? defaultMobileOpen,
    onChange: onMobileOpenChange,
    caller: 'Sidebar',
  });
  const [asked, setAsked] = useState(mobileOpen);
  if (asked !== mobileOpen) {
    setAsked(mobileOpen);
    if (!onMobileOpenChange) setOpen(mobileOpen ?? false);
  }

  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const opener = useRef<Element | null>(null);
  const peeking = hovered || focused;

  return (
    <>
      {/* The outer box keeps its width while the rail widens over the page, so nothing shifts. */}
      <div
        hidden={hidden}
        className={cx(
          'ui:sticky ui:top-0 ui:z-40 ui:h-dvh ui:w-22.5 ui:shrink-0 ui:transition-[width] ui:max-md:hidden',
          !collapsed && 'ui:desktop:w-72.5',
          className,
        )}
      >
        <aside
          data-slot="sidebar"
          aria-label={t('sidebar')}
          className={cx(
            panel,
            'ui:h-full ui:transition-[width]',
            peeking ? 'ui:w-72.5' : 'ui:w-full',
            peeking && (collapsed ? 'ui:shadow-overlay' : 'ui:max-desktop:shadow-overlay'),
          )}
          onPointerEnter={(event) => setHovered(event.pointerType !== 'touch')}
          onPointerLeave={() => setHovered(false)}
          // A link keeps the focus after a click, which must not hold the rail open. A submenu's
          // button must: a finger has no other way to see its links.
          onFocusCapture={(event) =>
            setFocused(
              event.target.matches(':focus-visible') ||
                (!hovered && event.target.matches('button')),
            )
          }
          onBlurCapture={() => setFocused(false)}
        >
          <div
            className={cx(
              brandRow,
              'ui:*:shrink-0 ui:@max-[10rem]/sidebar:**:data-[slot=logo-name]:opacity-0 ui:*:max-w-60',
            )}
          >
            {brand}
          </div>
          <SidebarNav {...nav} />
        </aside>
      </div>
      <Dialog.Root open={open && !hidden} onOpenChange={setOpen}>
        <Dialog.Portal>
          <Dialog.Overlay className="ui:fixed ui:inset-0 ui:z-50 ui:animate-fade ui:bg-scrim" />
          <Dialog.Content
            className={cx(
              panel,
              'ui:fixed ui:inset-y-0 ui:start-0 ui:z-50 ui:w-72.5 ui:max-w-[85vw] ui:animate-slide ui:shadow-overlay ui:outline-none ui:rtl:[--slide-from:100%]',
            )}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            onCloseAutoFocus={() => {
              if (opener.current instanceof HTMLElement) opener.current.focus();
            }}
          >
            <Dialog.Title className="ui:sr-only">{t('navigation')}</Dialog.Title>
            <div className={brandRow}>
              {brand}
              <Dialog.Close asChild>
                <Button variant="ghost" size="icon" aria-label={t('closeNavigation')}>
                  <X />
                </Button>
              </Dialog.Close>
            </div>
            <SidebarNav {...nav} onFollow={() => setOpen(false)} />
            {mobileFooter && (
              <div
                data-slot="sidebar-footer"
                className="ui:flex ui:shrink-0 ui:items-center ui:justify-between ui:gap-2 ui:border-t ui:px-4 ui:pt-1 ui:pb-[max(0.25rem,env(safe-area-inset-bottom))]"
              >
                {mobileFooter}
              </div>
            )}
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </>
  );
}
