import { Card, Stat, ThemeSwitch, type Theme } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function ThemeSwitchExample(): ReactElement {
  const [theme, setTheme] = useState<Theme>('light');

  // An app sets the class on <html>, and stores the choice. Here it goes on one card.
  function showTheme(element: HTMLElement | null): void {
    element?.classList.toggle('dark', theme === 'dark');
    element?.classList.toggle('light', theme === 'light');
  }

  return (
    <Card
      ref={showTheme}
      title="Appearance"
      actions={<ThemeSwitch theme={theme} onThemeChange={setTheme} />}
    >
      <Stat label="Theme" value={theme === 'dark' ? 'Dark' : 'Light'} />
    </Card>
  );
}
