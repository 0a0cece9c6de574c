import { MessageLayout } from '@app/ui';
import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { LanguageToggle } from '../language/language-toggle.tsx';
import { paths } from '../paths.ts';
import { Brand } from '../site/brand.tsx';
import { ThemeToggle } from '../site/theme-toggle.tsx';

export function PlainLayout(): ReactElement {
  return (
    <MessageLayout
      brand={<Brand to={paths.home} />}
      actions={
        <>
          <LanguageToggle />
          <ThemeToggle />
        </>
      }
    >
      <Outlet />
    </MessageLayout>
  );
}
