import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { Ellipsis, Menu, PanelLeft } from 'lucide-react';
import { type ReactElement, type ReactNode } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';
import { BottomBar, type BottomBarItem } from '../navigation/bottom-bar.tsx';
import { Sidebar, type SidebarContent } from '../navigation/sidebar.tsx';
import { SkipLink } from '../navigation/skip-link.tsx';
import { useOnPageChange } from '../navigation/use-on-page-change.ts';
import { ownText } from '../text/own-text.tsx';

export interface AppShellProps extends SidebarContent {
  /** The top bar's content after the sidebar toggle, such as a `Breadcrumb`. */
  topBar?: ReactNode;
  /** The end of the top bar, such as a `ThemeSwitch` and a `UserMenu`. */
  actions?: ReactNode;
  /** Puts these in a bar at the foot of the screen below 768 px, followed by More, which opens the navigation. */
  bottomBarItems?: readonly BottomBarItem[];
  /** With a bottom bar, drops the top bar so that the page leads. `actions` move under More. */
  hideTopBarOnPhone?: boolean;
  /** Hides the sidebar and both bars. The page is not remounted, so it keeps its state. */
  fullScreen?: boolean;
  /** Whether the sidebar is a rail on a desktop, when the caller holds that state. */
  collapsed?: boolean;
  /** Whether the sidebar starts as a rail, when the shell holds that state. */
  defaultCollapsed?: boolean;
  onCollapsedChange?: (collapsed: boolean) => void;
  /** Whether the navigation is open over the page on a narrow screen, when the caller holds that state. */
  menuOpen?: boolean;
  /** Whether it starts open, when the shell holds that state. */
  defaultMenuOpen?: boolean;
  onMenuOpenChange?: (open: boolean) => void;
  /** The page, placed in `<main>`. */
  children: ReactNode;
}

/** The frame of a signed-in area. From 991 px its toggle collapses the sidebar; below, it opens it. */
export function AppShell({
  topBar,
  actions,
  bottomBarItems,
  hideTopBarOnPhone = false,
  fullScreen = false,
  collapsed: collapsedProp,
  defaultCollapsed = false,
  onCollapsedChange,
  menuOpen,
  defaultMenuOpen = false,
  onMenuOpenChange,
  children,
  ...sidebar
}: AppShellProps): ReactElement {
  const [collapsed, setCollapsed] = useControllableState({
    prop: collapsedProp,
    defaultProp: defaultCollapsed,
    onChange: onCollapsedChange,
    caller: 'AppShell',
  });
  const [mobileOpen, setMobileOpen] = useControllableState({
    prop: menuOpen,
    defaultProp: defaultMenuOpen,
    onChange: onMenuOpenChange,
    caller: 'AppShell',
  });
  useOnPageChange(sidebar.activeHref, () => setMobileOpen(false));

  const pageLeads = hideTopBarOnPhone && bottomBarItems !== undefined;
  const more: BottomBarItem = {
    label: t('more'),
    icon: <Ellipsis />,
    'aria-haspopup': 'dialog',
    active: !bottomBarItems?.some((item) => 'href' in item && item.href === sidebar.activeHref),
    onClick: () => setMobileOpen(true),
  };

  return (
    <div data-slot="app-shell" className="ui:flex ui:min-h-dvh ui:bg-surface ui:text-text">
      {!fullScreen && <SkipLink />}
      <Sidebar
        {...sidebar}
        hidden={fullScreen}
        collapsed={collapsed}
        mobileOpen={mobileOpen}
        onMobileOpenChange={setMobileOpen}
        mobileFooter={pageLeads && actions}
      />
      <div className="ui:flex ui:min-w-0 ui:flex-1 ui:flex-col">
        <header
          hidden={fullScreen}
          className={cx(
            'ui:sticky ui:top-0 ui:z-30 ui:flex ui:h-14 ui:items-center ui:gap-2 ui:border-b ui:bg-raised ui:px-2 ui:md:h-16 ui:md:px-4',
            bottomBarItems && 'ui:max-md:ps-4',
            pageLeads && 'ui:max-md:hidden',
          )}
        >
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('openNavigation')}
            aria-haspopup="dialog"
            className={cx('ui:desktop:hidden', bottomBarItems && 'ui:max-md:hidden')}
            onClick={() => setMobileOpen(true)}
          >
            <Menu />
          </Button>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t(collapsed ? 'expandSidebar' : 'collapseSidebar')}
            className="ui:max-desktop:hidden"
            onClick={() => setCollapsed(!collapsed)}
          >
            <PanelLeft className="ui:rtl:-scale-x-100" />
          </Button>
          <div className="ui:flex ui:min-w-0 ui:flex-1 ui:items-center ui:gap-3 ui:*:min-w-0">
            {ownText(topBar)}
          </div>
          <div className="ui:flex ui:shrink-0 ui:items-center ui:gap-1">{actions}</div>
        </header>
        <main
          className={cx(
            'ui:mx-auto ui:w-full ui:flex-1 ui:p-4 ui:outline-none ui:md:p-6 ui:xl:px-8',
            fullScreen ? 'ui:max-w-400' : 'ui:max-w-7xl',
            pageLeads && 'ui:max-md:pt-[max(0.5rem,env(safe-area-inset-top))]',
          )}
        >
          {children}
        </main>
        {bottomBarItems && !fullScreen && (
          <BottomBar
            items={[...bottomBarItems, more]}
            activeHref={sidebar.activeHref}
            linkComponent={sidebar.linkComponent}
            className="ui:md:hidden"
          />
        )}
      </div>
    </div>
  );
}
