import spanish from '@app/ui/locales/es';
import portuguese from '@app/ui/locales/pt-BR';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { DatePicker } from '../forms/date-picker.tsx';
import { LocaleProvider } from './locale-provider.tsx';

const LOCALES = {
  Português: portuguese,
  Español: spanish,
  'English, right to left': { code: 'en', direction: 'rtl' },
};

const meta = {
  title: 'Layout/LocaleProvider',
  component: LocaleProvider,
  // It sets the language of its whole page, so it shares none with the toolbar or the docs.
  globals: { locale: 'en', direction: 'ltr' },
  parameters: { docs: { story: { inline: false, height: '30rem' } } },
  args: {
    locale: 'Português' as never,
    children: <DatePicker label="Data" className="max-w-48" defaultValue="2026-05-18" />,
  },
  argTypes: {
    locale: { control: 'select', options: Object.keys(LOCALES), mapping: LOCALES },
    children: { control: false },
  },
} satisfies Meta<typeof LocaleProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Portuguese: Story = {
  play: async () => {
    await expect(document.documentElement).toHaveAttribute('lang', 'pt-BR');
    await expect(screen.getByRole('button', { name: 'Data' })).toHaveTextContent('18/05/2026');
    await userEvent.click(screen.getByRole('button', { name: 'Data' }));
    await expect(
      await screen.findByRole('grid', { name: 'maio de 2026' }, { timeout: 10_000 }),
    ).toBeInTheDocument();
    await expect(
      screen.getByRole('button', { name: /terça-feira, 19 de maio de 2026/ }),
    ).toBeEnabled();
  },
};
