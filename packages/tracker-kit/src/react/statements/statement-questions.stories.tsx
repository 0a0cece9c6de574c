import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { StatementQuestions } from './statement-questions.tsx';

const meta = {
  title: 'Tracker/StatementQuestions',
  component: StatementQuestions,
  args: {
    value: { timeZone: 'America/Sao_Paulo', sheet: 'May' },
    onValueChange: fn(),
    isZoneless: true,
    doubts: [
      { code: 'date_order', row: 2, value: '06-05-2026 09:31' },
      { code: 'decimal_mark', row: 3, value: '1.250' },
    ],
    currencies: ['USD', 'BRL'],
    sheets: ['April', 'May'],
  },
} satisfies Meta<typeof StatementQuestions>;

export default meta;

export const EveryQuestion: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await expect(screen.queryByRole('radio', { checked: true })).toBeNull();
    await expect(screen.getByRole('combobox', { name: /times/ })).toHaveTextContent('Sao Paulo');
    await userEvent.click(screen.getByRole('radio', { name: '1250' }));
    await expect(args.onValueChange).toHaveBeenCalledWith({ ...args.value, decimalMark: ',' });
  },
};
