import type { Meta, StoryObj } from '@storybook/react-vite';
import { inOwnFrame, noSnapshot, onPhone } from '../../../../../../.storybook/story-presets.ts';
import {
  expect,
  fireEvent,
  fn,
  screen,
  userEvent,
  waitFor,
} from '../../../../../../.storybook/test-api.ts';
import { busyDay } from '../../../../test/busy-day.ts';
import { timeOf } from '../../../../test/example-days.ts';
import { MarkEditor } from './mark-editor.tsx';
import { formOf } from './mark-form.ts';

const day = busyDay();

const meta = {
  title: 'Tracker/MarkEditor',
  component: MarkEditor,
  parameters: { docs: { story: { ...inOwnFrame.docs.story, height: '720px' } } },
  args: {
    day,
    subject: { mark: day.marks[1]! },
    assets: ['EUR/USD OTC', 'GBP/JPY'],
    onAdd: fn(),
    onCorrect: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof MarkEditor>;

export default meta;
type Story = StoryObj<typeof meta>;

const click = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const field = (name: string) => screen.findByLabelText(name);
const setTime = async (value: string) =>
  fireEvent.change(await field('Time'), { target: { value } });

export const ATrade: Story = {};

export const OnAPhone: Story = { globals: onPhone };

export const SendsOnlyWhatChanged: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.click(await screen.findByRole('radio', { name: 'Won' }));
    await click('Down');
    await expect(screen.getByRole('status')).toHaveTextContent('+8.00');
    await click('Save');
    await expect(args.onCorrect).toHaveBeenCalledWith({
      type: 'edit',
      mark_id: 'm2',
      fields: { marking_type: 'complete', direction: null },
    });
    await waitFor(() => expect(args.onClose).toHaveBeenCalled());
  },
};

export const RemovedElsewhere: Story = {
  args: { onCorrect: fn(() => ({ code: 'mark_missing' as const })) },
  play: async ({ args }) => {
    await userEvent.click(await screen.findByRole('radio', { name: 'Tie' }));
    await click('Save');
    await expect(await screen.findByRole('alert')).toHaveTextContent('on another device');
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const ClosedEarly: Story = {
  parameters: noSnapshot,
  args: { subject: { action: 'closed', terms: { stake: '7.00', broker_percent: '80.00' } } },
  play: async ({ args }) => {
    await userEvent.type(await field('Returned'), '{Enter}');
    await expect(await field('Returned')).toHaveAccessibleDescription('Returned is required.');
    await userEvent.keyboard('4,2{Enter}');
    await expect(args.onAdd).toHaveBeenCalledWith({
      marking_type: 'closed',
      stake: '7.00',
      broker_percent: '80.00',
      returned: '4.20',
    });
  },
};

export const AWithdrawal: Story = {
  parameters: noSnapshot,
  args: { subject: { action: 'withdrawal', terms: {} } },
  play: async ({ args }) => {
    await userEvent.type(await field('Amount'), '1,250{Enter}');
    await expect(args.onAdd).toHaveBeenCalledWith({ marking_type: 'cash', amount: '-1250.00' });
  },
};

/** Its stake starts as the one that was due at its time, which cannot lie ahead. */
export const AForgottenTrade: Story = {
  parameters: noSnapshot,
  args: { subject: { action: 'forgotten', terms: { stake: '7.00', broker_percent: '80.00' } } },
  play: async ({ args }) => {
    await expect(await field('Time')).toHaveDisplayValue(/^2026-05-1[89]/);
    await setTime('2999-01-01T10:00');
    await click('Record');
    await expect(await field('Time')).toHaveAccessibleDescription('Time cannot be in the future.');

    const at = timeOf(2.5);
    await setTime(formOf({ marking_type: 'exit', at }).time);
    await userEvent.type(await field('Payout'), '{Enter}');
    await expect(args.onAdd).toHaveBeenCalledWith({
      marking_type: 'complete',
      stake: '22.50',
      broker_percent: '80.00',
      at,
    });
  },
};
