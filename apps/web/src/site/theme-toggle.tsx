import { ThemeSwitch, type Theme } from '@app/ui';
import { useLayoutEffect, type ReactElement } from 'react';
import { store, useStored } from '../session/stored.ts';

export function ThemeToggle(): ReactElement {
  const theme: Theme = useStored('theme') === 'dark' ? 'dark' : 'light';
  useLayoutEffect(() => {
    document.documentElement.classList.toggle('dark', theme === 'dark');
  }, [theme]);
  return <ThemeSwitch theme={theme} onThemeChange={(next) => store('theme', next)} />;
}
