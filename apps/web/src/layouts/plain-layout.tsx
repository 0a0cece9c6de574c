import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { paths } from '../paths.ts';
import { Brand } from '../site/brand.tsx';
import { ThemeToggle } from '../site/theme-toggle.tsx';

/** One message in the middle of the page. */
export function PlainLayout(): ReactElement {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-16 items-center justify-between px-4 sm:px-6">
        <Brand to={paths.home} />
        <ThemeToggle />
      </header>
      <main className="grid flex-1 place-items-center pb-24">
        <Outlet />
      </main>
    </div>
  );
}
