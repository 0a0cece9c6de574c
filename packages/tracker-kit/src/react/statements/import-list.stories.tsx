import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { ImportList } from './import-list.tsx';

const whole = {
  id: 'one',
  broker: 'quotex',
  file_name: 'history.csv',
  created_at: '2026-05-17T12:00:00Z',
  first_date: '2025-12-01',
  last_date: '2026-05-15',
  added: 5200,
  added_net: '-1204.50',
  changed: 2,
  is_half_undone: false,
};
const halfUndone = {
  ...whole,
  id: 'two',
  broker: 'Example broker',
  file_name: null,
  changed: 0,
  is_half_undone: true,
};

const meta = {
  title: 'Tracker/ImportList',
  component: ImportList,
  args: { imports: [whole, halfUndone], onUndo: fn() },
} satisfies Meta<typeof ImportList>;

export default meta;

export const WholeAndHalfUndone: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await expect(screen.getAllByRole('listitem')[0]).toHaveTextContent(
      '5,200 trades added, with a result of −1,204.50.',
    );
    await userEvent.click(screen.getByRole('button', { name: /^Undo the import from Quotex/ }));
    await expect(args.onUndo).toHaveBeenCalledWith(whole);
  },
};
