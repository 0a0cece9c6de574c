import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { exampleReview } from '../../../test/example-statement.ts';
import { ReconciledDays } from './reconciled-days.tsx';

const meta = {
  title: 'Tracker/ReconciledDays',
  component: ReconciledDays,
  args: { days: exampleReview().days, choices: {}, onChoicesChange: fn() },
} satisfies Meta<typeof ReconciledDays>;

export default meta;

export const OneAgreesAndOneDoesNot: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await expect(screen.getByRole('button', { name: /14 May/ })).toHaveTextContent(
      'Agrees to the cent',
    );
    await expect(screen.getAllByRole('radio', { name: 'Keep mine', checked: true })).toHaveLength(
      2,
    );
    await userEvent.click(screen.getByRole('radio', { name: 'Keep both' }));
    await expect(args.onChoicesChange).toHaveBeenLastCalledWith({ '2026-05-15 m11': 'add' });
    await userEvent.click(screen.getByRole('button', { name: 'Follow the broker throughout' }));
    await expect(args.onChoicesChange).toHaveBeenLastCalledWith({
      '2026-05-15 m11': 'correct',
      '2026-05-15 m55': 'remove',
    });
  },
};
