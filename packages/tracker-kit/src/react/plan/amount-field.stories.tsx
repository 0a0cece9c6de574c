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

/** The field's own thousands marks go at the first edit, or `1.500,00` cut to `1.50` would be 1,50. */
export const EditsAGroupedAmount: Story = {
  globals: { locale: 'pt-BR' },
  parameters: noSnapshot,
  args: { value: '1500.00', startAdornment: 'R$' },
  play: async () => {
    async function edit(keys: string, caret: number, expected: string): Promise<void> {
      await userEvent.type(field(), keys, { initialSelectionStart: caret });
      await userEvent.tab();
      await expect(field()).toHaveValue(expected);
    }
    await expect(field()).toHaveValue('1.500,00');
    await edit('{Backspace>4/}', 8, '150,00');
    await edit('0', 3, '1.500,00');
    await edit('27', 3, '152.700,00');
    await edit('{Delete}{Delete}', 0, '2.700,00');
    await userEvent.tripleClick(field());
    await userEvent.keyboard('.5');
    await userEvent.tab();
    await expect(field()).toHaveValue('0,50');
  },
};
