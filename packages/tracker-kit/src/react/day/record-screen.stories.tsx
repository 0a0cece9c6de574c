import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { onPhone } from '../../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { busyDay } from '../../../test/busy-day.ts';
import { timeOf, withChanges } from '../../../test/example-days.ts';
import { entriesOf, type AnyMark, type DayChange } from '../../index.ts';
import {
  BalancePanel,
  CurrencyProvider,
  MarkEditor,
  MarkList,
  TradePanel,
  type EditorSubject,
} from './index.ts';

/** The views of a running day composed as the app composes them, with the day kept in memory. */
function RecordScreen() {
  const [day, setDay] = useState(busyDay);
  const [subject, setSubject] = useState<EditorSubject | null>(null);
  const [position, setPosition] = useState(day.marks.length + 1);

  function change(made: DayChange) {
    setDay(withChanges(day, made));
    return null;
  }

  function add(mark: AnyMark) {
    setPosition(position + 1);
    return change({ type: 'add', mark: { id: `m${position}`, at: timeOf(position), ...mark } });
  }

  return (
    <CurrencyProvider currency="BRL">
      <div className="grid grid-cols-1 gap-2 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <TradePanel
          day={day}
          assets={['EUR/USD OTC', 'GBP/JPY', 'BTC/USD']}
          onMark={add}
          onUndo={() => change({ type: 'remove', mark_id: day.marks.at(-1)!.id })}
          onMore={(action, terms) => setSubject({ action, terms })}
        />
        <BalancePanel day={day} foldsOnPhone />
        <MarkList entries={entriesOf(day)} onSelect={(mark) => setSubject({ mark })} />
      </div>
      {subject && (
        <MarkEditor
          day={day}
          subject={subject}
          onAdd={add}
          onCorrect={change}
          onClose={() => setSubject(null)}
        />
      )}
    </CurrencyProvider>
  );
}

const meta = {
  title: 'Screens/Record',
  component: RecordScreen,
  tags: ['!autodocs'],
} satisfies Meta<typeof RecordScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Corrected: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: /30\.00 at 80%/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Remove' }));
    await expect(await screen.findByText('R$28.10 left to the stop loss')).toBeVisible();
  },
};

export const OnAPhone: Story = { globals: onPhone };
