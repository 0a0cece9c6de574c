import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { AmountField } from './amount-field.tsx';

const meta = {
  title: 'Tracker/AmountField',
  component: AmountField,
  args: {
    label: 'Init. Balance',
    startAdornment: '$',
    value: '',
    onValueChange: fn(),
    className: 'max-w-48',
  },
} satisfies Meta<typeof AmountField>;

export default meta;
type Story = StoryObj<typeof meta>;

const field = () => screen.getByRole('textbox');

export const DecimalComma: Story = {
  play: async () => {
    await userEvent.type(field(), '12,50');
    await expect(field()).toHaveValue('12,50');
    await userEvent.tab();
    await expect(field()).toHaveValue('12.50');
  },
};

export const KeepsTheCaret: Story = {
  parameters: noSnapshot,
  args: { value: '1234' },
  play: async () => {
    await userEvent.type(field(), 'x9', { initialSelectionStart: 2 });
    await expect(field()).toHaveValue('12934');
    await expect(field()).toHaveAccessibleDescription('“x” was left out. Check the number.');
  },
};

export const AnotherUnit: Story = {
  play: async () => {
    await userEvent.click(field());
    await userEvent.paste('10%');
    await expect(field()).toHaveValue('10.00');
    await expect(field()).toHaveAccessibleDescription('“%” was left out. Check the number.');
  },
};

/** What cannot be read stays as it was pasted, for the form to explain. */
export const Pasted: Story = {
  parameters: noSnapshot,
  play: async () => {
    for (const [pasted, shown] of [
      [' $1,250.00 ', '1250.00'],
      ['-5', '-5'],
      ['1e5', '1e5'],
      ['1.234', '1.234'],
    ]) {
      await userEvent.clear(field());
      await userEvent.paste(pasted);
      await userEvent.tab();
      await expect(field()).toHaveValue(shown);
    }
  },
};

export const DigitThatIsNotRead: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.type(field(), '1৫');
    await expect(field()).toHaveAccessibleDescription('“৫” was left out. Check the number.');
  },
};
