import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../messages.ts';
import { Button } from './button.tsx';

export type Theme = 'light' | 'dark';

export interface ThemeSwitchProps {
  /** The theme in use. */
  theme: Theme;
  /** Gets the other theme. The caller stores it and sets the `dark` class on the root element. */
  onThemeChange: (theme: Theme) => void;
  className?: string;
}

/** Switches between the light and the dark theme. */
export function ThemeSwitch({ theme, onThemeChange, className }: ThemeSwitchProps): ReactElement {
  const other = theme === 'dark' ? 'light' : 'dark';
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={t('switchTheme', { theme: other })}
      className={className}
      onClick={() => onThemeChange(other)}
    >
      {theme === 'dark' ? <Sun /> : <Moon />}
    </Button>
  );
}
