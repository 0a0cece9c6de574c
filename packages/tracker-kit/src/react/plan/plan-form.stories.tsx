import type { Meta, StoryObj } from '@storybook/react-vite';
import { translatePage, withLargeText } from '../../../../../.storybook/reader-settings.ts';
import { inOwnFrame, noSnapshot } from '../../../../../.storybook/story-presets.ts';
import {
  expect,
  fn,
  logged,
  screen,
  userEvent,
  waitFor,
} from '../../../../../.storybook/test-api.ts';
import { dayOf, EXAMPLE_INPUT, settingsOf } from '../../../test/example-days.ts';
import { draftOf, EMPTY_DRAFT } from '../../index.ts';
import { CurrencyProvider } from '../currency.tsx';
import { PlanForm } from './plan-form.tsx';
import { PlanNameDialog } from './plan-name-dialog.tsx';

const meta = {
  title: 'Tracker/PlanForm',
  component: PlanForm,
  args: {
    draft: EMPTY_DRAFT,
    onDraftChange: fn(),
    onCalculate: fn(),
    onIncomplete: fn(),
    className: 'max-w-3xl',
  },
} satisfies Meta<typeof PlanForm>;

export default meta;
type Story = StoryObj<typeof meta>;

const output = (label: string) => screen.getByText(label, { selector: 'dt' }).nextElementSibling;
/** The outputs are drawn a moment after the input that changed them. */
const shows = (label: string, text: string) =>
  waitFor(() => expect(output(label)).toHaveTextContent(text));

export const Empty: Story = {};

export const OutputsFollowTheTyping: Story = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('combobox', { name: 'Mode' }));
    await userEvent.click(await screen.findByRole('option', { name: 'MODERATE' }));
    await userEvent.type(await screen.findByRole('textbox', { name: 'Init. Balance' }), '1,000');
    await shows('Lot Size', '7.00');
    await shows('Sessions', '—');
    await userEvent.keyboard('{Tab}{Tab}50{Tab}80{Tab}2,25');
    await shows('Sessions', '9');
    await userEvent.keyboard('{Enter}');
    await expect(args.onCalculate).toHaveBeenCalledWith(settingsOf());
  },
};

export const Incomplete: Story = {
  parameters: noSnapshot,
  args: { draft: { ...EXAMPLE_INPUT, target: '' } },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Calculate' }));
    await expect(args.onIncomplete).toHaveBeenCalledWith(['target']);
    await expect(args.onCalculate).not.toHaveBeenCalled();
    await expect(screen.getByLabelText('Target')).toHaveFocus();
  },
};

export const Refused: Story = {
  args: { draft: { ...EXAMPLE_INPUT, init_balance: '1.000', broker_percent: '805' } },
};

export const Busy: Story = { parameters: noSnapshot, args: { draft: EXAMPLE_INPUT, busy: true } };

export const Saved: Story = {
  args: { day: dayOf('llw') },
  play: async ({ args }) => {
    await userEvent.type(screen.getByLabelText('Target'), '9{Enter}');
    await expect(screen.getByLabelText('Target')).toHaveValue('50.00');
    await expect(args.onCalculate).not.toHaveBeenCalled();
    await userEvent.keyboard('{Escape}');
  },
};

const field = (name: string) => screen.getByRole('textbox', { name });
const choose = (name: string) => userEvent.click(screen.getByRole('radio', { name }));
const asks = (name: string) => screen.queryByRole('textbox', { name }) !== null;

export const Flat: Story = {
  args: { draft: { ...EXAMPLE_INPUT, m_multiplier: '' } },
  play: async ({ args }) => {
    await choose('Flat');
    await shows('Session length', '1');
    await expect([asks('M: Multiplier'), asks('Trades per session')]).toEqual([false, false]);
    await userEvent.type(field('Target'), '{Enter}');
    await expect(args.onCalculate).toHaveBeenCalledWith(
      settingsOf({ max_steps: 1, m_multiplier: '' }),
    );
  },
};

export const MillionsOfRupiahShowWhole: Story = {
  parameters: noSnapshot,
  args: { draft: { ...EXAMPLE_INPUT, init_balance: '150000000' }, className: 'w-80' },
  render: (args) => (
    <CurrencyProvider currency="IDR">
      <PlanForm {...args} />
    </CurrencyProvider>
  ),
  play: async () => {
    const { scrollWidth, clientWidth } = field('Init. Balance');
    await expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
  },
};

export const TwoGales: Story = {
  args: { draft: EXAMPLE_INPUT },
  play: async () => {
    await choose('Two gales');
    await shows('Martingale pattern', '3');
    await expect([asks('M: Multiplier'), asks('Trades per session')]).toEqual([true, false]);
  },
};

export const Recover: Story = {
  args: { draft: EXAMPLE_INPUT },
  play: async () => {
    await choose('Recover');
    await userEvent.type(field('Stake step'), '5');
    await shows('Lot Size', '5.00');
    await expect(asks('M: Multiplier')).toBe(false);
  },
};

export const Soros: Story = {
  args: { draft: EXAMPLE_INPUT },
  play: async () => {
    await choose('Soros');
    await shows('GAINT', '15.68');
    await expect(field('Trades per session')).toHaveAccessibleDescription(/Wins in a row/);
  },
};

export const Masaniello: Story = {
  args: { draft: { ...EXAMPLE_INPUT, mode_perc: '10' } },
  play: async () => {
    await choose('Masaniello');
    await shows('Lot Size', '100.00');
    await shows('Cycle length', '10');
    await expect(field('Wins needed')).toHaveValue('5');
  },
};

export const SettingsThatCannotWork: Story = {
  args: { draft: { ...EXAMPLE_INPUT, method: 'masaniello', max_steps: '4', wins_needed: '5' } },
  play: async () => {
    await expect(field('Wins needed')).toHaveAccessibleDescription(/more than the 4 trades/);
    await userEvent.type(field('Trades per session'), '0');
    await expect(field('Wins needed')).toHaveAccessibleDescription(/round to nothing/);
    await userEvent.type(field('Stake step'), '100');
    await expect(field('Stake step')).toHaveAccessibleDescription(/above the lot of 7/);
  },
};

export const LadderOfTwelve: Story = {
  parameters: noSnapshot,
  args: { draft: EXAMPLE_INPUT },
  play: async () => {
    await userEvent.type(field('Trades per session'), '12');
    await expect(screen.getByRole('radio', { name: 'Ladder' })).toBeChecked();
    await shows('Martingale pattern', '12');
  },
};

export const LadderAfterSorosAsksForItsMultiplier: Story = {
  parameters: noSnapshot,
  args: { draft: draftOf(settingsOf({ method: 'soros', max_steps: 2, m_multiplier: '' })) },
  play: async () => {
    await choose('Ladder');
    await expect(field('M: Multiplier')).toHaveValue('');
  },
};

export const Folded: Story = {
  args: {
    day: dayOf('llw', { stop_loss: '100' }),
    draft: { ...EXAMPLE_INPUT, stop_loss: '100' },
    editing: false,
    onEditingChange: fn(),
  },
  render: (args) => (
    <CurrencyProvider currency="BRL">
      <PlanForm {...args} />
    </CurrencyProvider>
  ),
  play: async () => {
    await expect(screen.getByRole('region', { name: 'Plan' })).toHaveTextContent(
      /Ladder MODERATE.*First stake R\$7\.00.*Stop loss R\$100\.00/,
    );
    await expect(screen.queryByRole('textbox')).toBeNull();
  },
};

export const EditARunningDay: Story = {
  ...Folded,
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Edit plan' }));
    await expect(screen.getByRole('radio', { name: 'Ladder' })).toHaveFocus();
    await userEvent.type(field('Init. Balance'), '0');
    await shows('Balance', 'R$10,005.60');
    await userEvent.click(screen.getByRole('button', { name: 'Save changes' }));
    await expect(args.onCalculate).toHaveBeenCalledWith(
      settingsOf({ init_balance: '10000', stop_loss: '100' }),
    );
  },
};

export const ADialogInASlotCalculatesNothing: Story = {
  parameters: { ...noSnapshot, ...inOwnFrame },
  args: {
    draft: EXAMPLE_INPUT,
    notice: <PlanNameDialog onSave={logged('onSave')} onClose={logged('onClose')} />,
  },
  play: async ({ args }) => {
    await userEvent.type(await screen.findByRole('textbox', { name: 'Name' }), 'Evening{Enter}');
    await expect(args.onCalculate).not.toHaveBeenCalled();
  },
};

export const Translated: Story = {
  ...Folded,
  parameters: noSnapshot,
  play: async ({ canvasElement }) => {
    translatePage(canvasElement);
    await userEvent.click(screen.getByRole('button', { name: 'Edit plan' }));
    translatePage(canvasElement);
    await choose('Soros');
    await userEvent.type(field('Init. Balance'), '0');
    await waitFor(() =>
      expect(screen.getByRole('region', { name: 'Outputs' })).toHaveTextContent(
        /GAINTR\$156\.80Gain of a won run.*Run length2/,
      ),
    );
    await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
    await expect(screen.getByRole('button', { name: 'Edit plan' })).toHaveFocus();
  },
};

export const LargeTextOnAPhone: Story = {
  args: { draft: EXAMPLE_INPUT, className: 'w-[328px]' },
  beforeEach: withLargeText,
  play: async () => {
    const card = screen.getByRole('region', { name: 'Plan' });
    const labels = [card, ...card.querySelectorAll('label, button[type=submit]')];
    await expect(labels.filter((box) => box.scrollWidth > box.clientWidth + 2)).toEqual([]);
  },
};
