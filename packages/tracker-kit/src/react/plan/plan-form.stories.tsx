import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { dayOf, EXAMPLE_INPUT, settingsOf } from '../../../test/example-days.ts';
import { EMPTY_DRAFT } from '../../index.ts';
import { PlanForm } from './plan-form.tsx';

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
  render: function Stateful(args) {
    const [draft, setDraft] = useState(args.draft);
    return <PlanForm {...args} draft={draft} onDraftChange={setDraft} />;
  },
} satisfies Meta<typeof PlanForm>;

export default meta;
type Story = StoryObj<typeof meta>;

const output = (label: string) => screen.getByText(label, { selector: 'dt' }).nextElementSibling;

export const Empty: Story = {};

export const OutputsFollowTheTyping: Story = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('combobox', { name: 'Mode' }));
    await userEvent.click(await screen.findByRole('option', { name: 'MODERATE' }));
    await userEvent.type(await screen.findByRole('textbox', { name: 'Init. Balance' }), '1,000');
    await expect(output('Lot Size')).toHaveTextContent('7.00');
    await expect(output('Sessions')).toHaveTextContent('—');
    await userEvent.keyboard('{Tab}{Tab}50{Tab}80{Tab}2,25');
    await expect(output('Sessions')).toHaveTextContent('9');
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
