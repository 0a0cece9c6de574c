import { Card, Dialog } from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inOwnFrame, noSnapshot } from '../../../../../../.storybook/story-presets.ts';
import {
  expect,
  fireEvent,
  fn,
  logged,
  screen,
  userEvent,
  waitFor,
  within,
} from '../../../../../../.storybook/test-api.ts';
import { NOW, signalAt } from '../../../../test/example-signals.ts';
import type { Signal } from '../../../signals/index.ts';
import { SignalList } from '../signal-list.tsx';
import { AmendDialog } from './amend-dialog.tsx';
import { DeskDefaultsForm } from './defaults-form.tsx';
import { DeskControls, type DeskControlsProps } from './desk-controls.tsx';
import { PasteForm } from './paste-form.tsx';
import { PublishForm } from './publish-form.tsx';

const defaults = { zone: '-03:00', gales: 1, expiry_seconds: 60, payout: '85.00' };
const recent = [
  { asset: 'GBP/JPY', otc: false, expiry_seconds: 300, gales: 2, payout: '78.00' },
  { asset: 'EUR/USD', otc: true, expiry_seconds: 60, gales: 1, payout: '92.00' },
];

const meta = {
  title: 'Signals/Desk',
  component: PublishForm,
  args: { defaults, recent, published: [], now: NOW, onPublish: fn() },
  render: (args) => (
    <Card className="max-w-md">
      <PublishForm {...args} />
    </Card>
  ),
} satisfies Meta<typeof PublishForm>;

export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string | RegExp) => screen.getByRole('button', { name });
/** Clicks later than the second half of a double tap. */
async function press(element: HTMLElement) {
  await new Promise((resolve) => setTimeout(resolve, 320));
  await userEvent.click(element);
}
async function choose(label: string, option: string) {
  await userEvent.click(screen.getByRole('combobox', { name: label }));
  await userEvent.click(await screen.findByRole('option', { name: option }));
}

const unanswered = fn(async (_signal: unknown) => ({ status: 'unconfirmed' as const }));

export const ThreeTapsPublishOnce: Story = {
  args: { onPublish: unanswered },
  play: async () => {
    await userEvent.click(button('GBP/JPY'));
    await userEvent.click(screen.getByRole('radio', { name: 'Down' }));
    await userEvent.dblClick(button('Publish GBP/JPY Down'));
    await screen.findByText(/No reply came/);
    await press(screen.getByRole('radio', { name: 'Up' }));
    await userEvent.click(screen.getByRole('radio', { name: 'Down' }));
    await press(button('Publish GBP/JPY Down'));
    await screen.findByText(/No reply came/);
    const [first, second, third] = unanswered.mock.calls.map(([signal]) => signal);
    await expect(first).toMatchObject({ ...recent[0], direction: 'down' });
    await expect([second, third]).toEqual([first, undefined]);
  },
};

export const TakesATypedAssetForTheNextMinute: Story = {
  args: { recent: [], now: NOW + 57_000, onPublish: fn(async () => ({ status: 'done' as const })) },
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.type(screen.getByRole('textbox', { name: 'Asset' }), 'audcad otc{Enter}');
    await screen.findByText('Choose Up or Down.');
    await userEvent.click(screen.getByRole('radio', { name: 'Up' }));
    await userEvent.click(screen.getByRole('radio', { name: 'Next minute' }));
    await press(button('Publish AUD/CAD OTC Up'));
    await expect(args.onPublish).toHaveBeenCalledWith(
      expect.objectContaining({
        asset: 'AUD/CAD',
        otc: true,
        entry_at: '2026-05-18T09:02:00.000Z',
      }),
    );
    await screen.findByRole('button', { name: 'Publish' });
  },
};

const onSchedule = logged('onSchedule', async (_signals: unknown[]) => ({
  status: 'done' as const,
}));
const paste = (value: string) =>
  fireEvent.change(screen.getByLabelText('Message or list'), { target: { value } });

export const APasteAsItWasRead: Story = {
  render: () => (
    <Card className="max-w-md">
      <PasteForm defaults={defaults} published={[]} now={NOW} onSchedule={onSchedule} />
    </Card>
  ),
  play: async () => {
    await paste('M1;EURUSD;10:00;CALL\n'.repeat(201));
    await screen.findByText(/over 200 signals/);
    await paste('M5;NZDCAD;16:45;CALL\nAUDNZD 17:25 CALL\nM1;EURUSD;05:00;PUT');
    await screen.findByText('It gives no expiry.');
    await screen.findByText('Its entry time has passed.');
    await expect(button('Schedule 1 signal')).toBeEnabled();
  },
};

export const MendsWhatWasInDoubt: Story = {
  ...APasteAsItWasRead,
  parameters: noSnapshot,
  play: async () => {
    await paste('AUDNZD 17:25 CALL');
    await userEvent.click(await screen.findByRole('button', { name: 'Mend' }));
    await choose('Expiry', '3 min');
    await userEvent.click(await screen.findByRole('button', { name: 'Use this' }));
    await press(await screen.findByRole('button', { name: 'Schedule 1 signal' }));
    await expect(onSchedule.mock.lastCall?.[0]).toMatchObject([
      { asset: 'AUD/NZD', entry_at: '2026-05-18T20:25:00.000Z', expiry_seconds: 180, gales: 1 },
    ]);
    await waitFor(() => expect(screen.getByLabelText('Message or list')).toHaveValue(''));
  },
};

type Post = DeskControlsProps['signal']['delivery']['telegram'][number];
const posted = (signal: Signal, status: Post['status']): DeskControlsProps['signal'] => ({
  ...signal,
  delivery: {
    telegram: [
      { position: signal.position, type: 'published', status, error: 'not enough rights' },
    ],
    push: { devices: 42, sent: 41 },
  },
});
const controls = {
  onResult: logged('onResult', async () => null),
  onAmend: logged('onAmend'),
  onDecide: logged('onDecide', async () => null),
};

export const ResultsAndDeliveries: Story = {
  render: () => (
    <SignalList
      title="On the desk"
      empty="None"
      className="max-w-2xl"
      now={NOW}
      signals={[
        posted(signalAt(1, -70, '', { gales: 2 }), 'sent'),
        posted(signalAt(2, 90, '', { note: '<b>Wait</b> for the candle' }), 'unknown'),
        posted(signalAt(3, -900, '', { gales: 0 }), 'late'),
        posted(signalAt(4, -3000, 'lw'), 'failed'),
      ]}
      renderExtra={(signal) => <DeskControls signal={signal} now={NOW} {...controls} />}
    />
  ),
  play: async () => {
    const live = within(screen.getByRole('group', { name: 'Result of signal 1' }));
    await expect(live.getByRole('button', { name: 'Loss' })).toBeDisabled();
    await userEvent.click(live.getByRole('button', { name: 'Win' }));
    await expect(controls.onResult).toHaveBeenCalledWith(['win']);
    // Only the signal that has not entered can be posted again.
    await press(button('Post again'));
    await expect(controls.onDecide).toHaveBeenCalledWith(2, 'repost');
    // The post that came too late says why, as the failed one does.
    await expect(screen.getAllByText(/not enough rights/)).toHaveLength(2);
    await expect(screen.getByText('<b>Wait</b> for the candle')).toBeVisible();
  },
};

export const ACorrectionHasItsOwnPost: Story = {
  parameters: noSnapshot,
  render: () => {
    const telegram = [
      { position: 2, type: 'result', status: 'sent', error: null },
      { position: 3, type: 'result', status: 'queued', error: null },
    ] as const;
    const signal = { ...signalAt(1, -3000, 'lw'), delivery: { telegram, push: null } };
    return <DeskControls signal={signal} now={NOW} {...controls} />;
  },
  play: async () => {
    await expect(screen.getByText('Result in Telegram: posted')).toBeVisible();
    await expect(screen.getByText('Correction in Telegram: queued')).toBeVisible();
  },
};

const onCorrect = logged('onCorrect', async () => 'The server could not be reached.');

export const ACorrectionNeedsAReason: Story = {
  render: () => (
    <AmendDialog
      signal={signalAt(1, -900, 'w')}
      now={NOW}
      onCorrect={onCorrect}
      onWithdraw={logged('onWithdraw')}
      onClose={logged('onClose')}
    />
  ),
  parameters: { ...noSnapshot, ...inOwnFrame },
  play: async () => {
    await screen.findByRole('dialog');
    await choose('Right result', 'Won at gale 1');
    await userEvent.click(await screen.findByRole('button', { name: 'Correct' }));
    await screen.findByText('Give a reason. It will be public.');
    await userEvent.type(screen.getByLabelText('Reason'), 'Misread{Enter}');
    await screen.findByText('The server could not be reached.');
    await expect(onCorrect).toHaveBeenCalledWith(['loss', 'win'], 'Misread');
  },
};

const onSave = logged('onSave', async () => null);

export const SettingsTakeOnlyARealZone: Story = {
  render: () => (
    <Dialog open title="Desk settings">
      <DeskDefaultsForm defaults={defaults} onSave={onSave} />
    </Dialog>
  ),
  parameters: { ...noSnapshot, ...inOwnFrame },
  play: async () => {
    const zone = await screen.findByLabelText('Time zone');
    await userEvent.clear(zone);
    await userEvent.type(zone, 'Asia/Kolkat{Enter}');
    await screen.findByText(/This is not a time zone/);
    await userEvent.type(zone, 'a{Enter}');
    await expect(onSave.mock.calls).toEqual([[{ ...defaults, zone: 'Asia/Kolkata' }]]);
  },
};
