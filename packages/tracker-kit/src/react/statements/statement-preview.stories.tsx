import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { exampleOutline, exampleReview } from '../../../test/example-statement.ts';
import { StatementPreview } from './statement-preview.tsx';

const meta = {
  title: 'Tracker/StatementPreview',
  component: StatementPreview,
  args: {
    broker: 'pocket-option',
    outline: exampleOutline([6]),
    review: { ...exampleReview(), overfull: [{ date: '2026-05-15', left_out: 12 }] },
  },
} satisfies Meta<typeof StatementPreview>;

export default meta;

export const WithEveryWarning: StoryObj<typeof meta> = {
  play: async () => {
    const card = screen.getByRole('region', { name: 'Pocket Option' });
    await expect(card).toHaveTextContent('14 May to 15 May 2026');
    await expect(card).toHaveTextContent(
      /Net result\+5\.20.*New1Already held31 with other figures/,
    );
    await expect(screen.getByRole('alert')).toHaveTextContent('The last 12 trades of 15 May 2026');
    await expect(card).toHaveTextContent('Row 6 has no open time');
  },
};
