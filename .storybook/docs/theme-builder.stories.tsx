import { accentCss } from '@app/tracker-kit/brand';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useGlobals } from 'storybook/preview-api';
import { noSnapshot, wholePage } from '../story-presets.ts';
import { expect, fn, screen, userEvent, within } from '../test-api.ts';
import { keepTheme, keptTheme, showKeptTheme } from '../theme-builder/page-theme.ts';
import { faultsOncePasted } from '../theme-builder/paste-css.ts';
import { ThemeBuilder as Builder } from '../theme-builder/theme-builder.tsx';
import { tokenValue } from './read-tokens.ts';

export default {
  title: 'Tokens/Theme builder',
  tags: ['!autodocs'],
  parameters: { ...wholePage },
  render: function Render() {
    const [{ theme }, updateGlobals] = useGlobals();
    return <Builder theme={theme} onThemeChange={(next) => updateGlobals({ theme: next })} />;
  },
} satisfies Meta;

export const ThemeBuilder: StoryObj = { name: 'Theme builder' };

async function typeAccent(text: string): Promise<HTMLElement> {
  const field = screen.getByRole('textbox', { name: 'Accent colour' });
  await userEvent.clear(field);
  await userEvent.type(field, text);
  return field;
}

async function copyCss(): Promise<string> {
  const writeText = fn(async (_text: string) => {});
  Object.defineProperty(navigator, 'clipboard', { value: { writeText }, configurable: true });
  await userEvent.click(screen.getByRole('button', { name: 'Copy CSS' }));
  Reflect.deleteProperty(navigator, 'clipboard');
  return writeText.mock.calls[0]?.[0] ?? '';
}

export const CopiedCssRebrandsBothThemes: StoryObj = {
  tags: ['!dev'],
  parameters: noSnapshot,
  play: async () => {
    await typeAccent('FC0');
    await userEvent.click(screen.getByRole('radio', { name: '16' }));
    await expect(screen.getByText('14 of 14 pass')).toBeVisible();
    const dark = screen.getByRole('region', { name: 'Dark specimen' });
    await expect(tokenValue('accent', dark)).toBe('#ffcc00');
    await expect(within(dark).getByRole('button', { name: 'Save' })).toHaveStyle({
      borderRadius: '16px',
    });

    const css = await copyCss();
    await expect(css).toContain(accentCss('#ffcc00'));
    await expect(css).toContain('--so-radius-lg: 1.5rem;');

    // Without the builder's own sheet, only what was copied styles the page.
    showKeptTheme();
    await expect(tokenValue('accent')).toMatch(/^oklch/);
    await expect(faultsOncePasted(css, screen.getByRole('main'))).toEqual([]);
  },
};

export const ExplainsABadColour: StoryObj = {
  tags: ['!dev'],
  parameters: noSnapshot,
  play: async () => {
    const field = await typeAccent('#0369a1x');
    await expect(field).toBeInvalid();
    await expect(field).toHaveAccessibleDescription(/3 or 6 digits.+still shows #0369a1/);
    await expect(screen.getByLabelText('Pick a colour')).toHaveValue('#0369a1');
    await expect(await copyCss()).toContain(accentCss('#0369a1'));

    await userEvent.clear(field);
    await expect(field).toBeValid();
    await expect(await copyCss()).not.toContain('accent');
  },
};

export const AppliesToEveryStory: StoryObj = {
  tags: ['!dev'],
  parameters: noSnapshot,
  beforeEach: () => () => {
    keepTheme(null);
    showKeptTheme();
  },
  play: async () => {
    const everywhere = screen.getByRole('checkbox', { name: 'Apply to every story' });
    await userEvent.click(everywhere);
    await userEvent.click(screen.getByRole('button', { name: 'Ocean' }));
    await expect(keptTheme()).toEqual({ accent: '#0369a1', radius: 8 });
    await userEvent.click(everywhere);
    await expect(keptTheme()).toBeNull();
  },
};
