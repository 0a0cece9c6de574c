import { cx } from 'class-variance-authority';
import { Menu, PanelLeft } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../actions/button.tsx';
import { Sidebar, type SidebarContent } from '../navigation/sidebar.tsx';
import { SkipLink } from '../navigation/skip-link.tsx';

export interface AppShellProps extends SidebarContent {
  /** The top bar's content after the sidebar toggle, such as a `Breadcrumb`. */
  topBar?: ReactNode;
  /** The end of the top bar, such as a `ThemeSwitch` and a `UserMenu`. */
  actions?: ReactNode;
  /** Hides the sidebar and the top bar. The page is not remounted, so it keeps its state. */
  fullScreen?: boolean;
  /** Whether the sidebar starts as a rail on a desktop. */
  defaultCollapsed?: boolean;
  /** The page, placed in `<main>`. */
  children: ReactNode;
}

/** The frame of a signed-in area. From 991 px its toggle collapses the sidebar; below, it opens it. */
export function AppShell({
  topBar,
  actions,
  fullScreen = false,
  defaultCollapsed = false,
  children,
  ...sidebar
}: AppShellProps): ReactElement {
  const [collapsed, setCollapsed] = useState(defaultCollapsed);
  const [mobileOpen, setMobileOpen] = useState(false);

  // The browser's Back button changes the page without any link being followed.
  const [shownHref, setShownHref] = useState(sidebar.activeHref);
  if (shownHref !== sidebar.activeHref) {
    setShownHref(sidebar.activeHref);
    setMobileOpen(false);
  }

  return (
    <div data-slot="app-shell" className="ui:flex ui:min-h-dvh ui:bg-surface ui:text-text">
      {!fullScreen && <SkipLink />}
      <Sidebar
        {...sidebar}
        hidden={fullScreen}
        collapsed={collapsed}
        mobileOpen={mobileOpen}
        onMobileOpenChange={setMobileOpen}
      />
      <div className="ui:flex ui:min-w-0 ui:flex-1 ui:flex-col">
        <header
          hidden={fullScreen}
          className="ui:sticky ui:top-0 ui:z-30 ui:flex ui:h-14 ui:items-center ui:gap-2 ui:border-b ui:bg-raised ui:px-2 ui:md:h-16 ui:md:px-4"
        >
          <Button
            variant="ghost"
            size="icon"
            aria-label="Open navigation"
            aria-haspopup="dialog"
            className="ui:desktop:hidden"
            onClick={() => setMobileOpen(true)}
          >
            <Menu />
          </Button>
          <Button
            variant="ghost"
            size="icon"
            aria-label={collapsed ? 'Expand sidebar' : 'Collapse sidebar'}
            className="ui:max-desktop:hidden"
            onClick={() => setCollapsed(!collapsed)}
          >
            <PanelLeft />
          </Button>
          <div className="ui:flex ui:min-w-0 ui:flex-1 ui:items-center ui:gap-3 ui:*:min-w-0">
            {topBar}
          </div>
          <div className="ui:flex ui:shrink-0 ui:items-center ui:gap-1">{actions}</div>
        </header>
        <main
          className={cx(
            'ui:mx-auto ui:w-full ui:flex-1 ui:p-4 ui:outline-none ui:md:p-6 ui:xl:px-8',
            fullScreen ? 'ui:max-w-400' : 'ui:max-w-7xl',
          )}
        >
          {children}
        </main>
      </div>
    </div>
  );
}
