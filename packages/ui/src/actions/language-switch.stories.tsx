import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { LanguageSwitch } from './language-switch.tsx';

const meta = {
  title: 'Actions/LanguageSwitch',
  component: LanguageSwitch,
  args: { language: 'en', languages: ['en', 'pt-BR', 'es'], onLanguageChange: fn() },
  argTypes: { language: { control: 'inline-radio', options: ['en', 'pt-BR', 'es'] } },
} satisfies Meta<typeof LanguageSwitch>;

export default meta;
type Story = StoryObj<typeof meta>;

const list = (): HTMLElement => screen.getByRole('combobox', { name: 'Language' });

export const InAHeader: Story = {
  play: async ({ args }) => {
    const names = screen.getAllByRole('option').map((option) => option.textContent);
    await expect(names).toEqual(['English', 'Português (Brasil)', 'Español']);
    await userEvent.selectOptions(list(), 'Español');
    await expect(args.onLanguageChange).toHaveBeenCalledWith('es');
  },
};

export const Named: Story = { args: { named: true, language: 'pt-BR' } };

export const Loading: Story = {
  args: { named: true, loading: true },
  play: async ({ args }) => {
    await userEvent.selectOptions(list(), 'Español');
    await expect(args.onLanguageChange).not.toHaveBeenCalled();
  },
};
