import { formatDate, type TradingAccount } from '@app/tracker-kit';
import { AccountMenu, CurrencyProvider, SyncStatus } from '@app/tracker-kit/react';
import { DatePicker, PageHeader } from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { signalAt } from '../../packages/tracker-kit/test/example-signals.ts';
import { logAction } from '../log-action.ts';
import { noSnapshot, onPhone, screenFrame, wholePage } from '../story-presets.ts';
import { expect, screen, userEvent } from '../test-api.ts';
import { RunningDay } from './running-day.tsx';
import { TrackerShell } from './shells.tsx';

const ACCOUNTS: TradingAccount[] = [
  { id: 'main', name: 'Main', currency: 'USD', kind: 'real' },
  { id: 'practice', name: 'Practice', currency: 'BRL', kind: 'demo' },
];
const SIGNALS = [signalAt(1, 60)];

function Tracker(): ReactElement {
  const [accountId, setAccountId] = useState('main');
  const [date, setDate] = useState('2026-05-18');
  const { currency } = ACCOUNTS.find(({ id }) => id === accountId)!;
  return (
    <TrackerShell>
      <CurrencyProvider currency={currency}>
        <div className="flex flex-col gap-2 md:gap-5">
          <PageHeader
            title="Tracker"
            className="max-md:gap-0 max-md:*:first:sr-only max-md:*:last:w-full max-md:*:last:gap-1"
            actions={
              <>
                <AccountMenu
                  className="max-md:flex-1 max-md:basis-16 max-md:justify-start"
                  accounts={ACCOUNTS}
                  value={accountId}
                  onValueChange={setAccountId}
                  onEdit={() => logAction('onEdit')}
                  onAdd={() => logAction('onAdd')}
                />
                <SyncStatus waiting={0} onOpen={() => logAction('onOpen')} />
                <DatePicker hideLabel label="Date" value={date} onValueChange={setDate}>
                  {formatDate(date, { year: false })}
                </DatePicker>
              </>
            }
          />
          <RunningDay key={accountId + date} signals={SIGNALS} />
        </div>
      </CurrencyProvider>
    </TrackerShell>
  );
}

/**
 * A trader reads the next stake, places it with the broker, and comes back to mark the result.
 *
 * - **The stake leads.** It is the largest figure, and it and both result buttons show without scrolling.
 * - **Nothing moves under a finger.** The signal keeps its row whether or not one is due.
 * - **The rest waits below.** `BalancePanel` folds to three figures, and a tap on a trade corrects it in a sheet.
 * - **Navigation is at the thumb.** `AppShell` drops its top bar for the bottom one.
 */
export default {
  title: 'Patterns/Tracker on a phone',
  parameters: { ...wholePage, docs: { story: screenFrame } },
  globals: onPhone,
  render: () => <Tracker />,
} satisfies Meta;

export const FollowingASignal: StoryObj = {};

export const MarksATrade: StoryObj = {
  tags: ['!dev', '!autodocs'],
  parameters: noSnapshot,
  play: async () => {
    const won = screen.getByRole('button', { name: /Mark Complete/ });
    await expect(won.getBoundingClientRect().bottom).toBeLessThan(400);
    await userEvent.click(won);
    await expect(await screen.findByRole('heading', { name: /Session 4 of/ })).toBeVisible();
  },
};
