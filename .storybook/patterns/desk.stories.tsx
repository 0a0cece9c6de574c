import {
  AmendDialog,
  DeskControls,
  PasteForm,
  PublishForm,
  SignalList,
  type DeskOutcome,
  type NewSignal,
} from '@app/tracker-kit/react';
import { phaseOf } from '@app/tracker-kit/signals';
import { Card, CardContent, PageFrame, SegmentedControl } from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { NOW } from '../../packages/tracker-kit/test/example-signals.ts';
import { noSnapshot, screenFrame, wholePage } from '../story-presets.ts';
import { expect, screen, userEvent, within } from '../test-api.ts';
import { ConsoleShell } from './shells.tsx';
import { useDesk, type Desk, type DeskSignal } from './use-desk.ts';

const DEFAULTS = { zone: 'UTC', gales: 1, expiry_seconds: 60, payout: '85.00' };
const RECENT = ['EUR/USD', 'GBP/JPY', 'AUD/CAD'].map((asset) => ({
  asset,
  otc: false,
  gales: 1,
  expiry_seconds: 60,
  payout: '85.00',
}));
const WAYS = [
  { value: 'quick', label: 'One signal' },
  { value: 'paste', label: 'Paste a list' },
];

function Composer({ desk }: { desk: Desk }): ReactElement {
  const [way, setWay] = useState('quick');
  const shared = { defaults: DEFAULTS, now: NOW, published: desk.signals };
  async function publish(signals: NewSignal[]): Promise<DeskOutcome> {
    desk.publish(...signals);
    return { status: 'done' };
  }
  return (
    <Card aria-label="New signals">
      <CardContent className="flex flex-col gap-3">
        <SegmentedControl
          hideLabel
          label="How to publish"
          options={WAYS}
          value={way}
          onValueChange={setWay}
        />
        <div hidden={way !== 'quick'}>
          <PublishForm {...shared} recent={RECENT} onPublish={(signal) => publish([signal])} />
        </div>
        <div hidden={way !== 'paste'}>
          <PasteForm {...shared} onSchedule={publish} />
        </div>
      </CardContent>
    </Card>
  );
}

function Lists({ desk }: { desk: Desk }): ReactElement {
  const [amending, setAmending] = useState<DeskSignal | null>(null);
  const inPhase = (...phases: string[]): DeskSignal[] =>
    desk.signals.filter((signal) => phases.includes(phaseOf(signal, NOW)));
  const shared = {
    now: NOW,
    renderExtra: (signal: DeskSignal) => (
      <DeskControls
        signal={signal}
        now={NOW}
        onResult={async (attempts) => desk.settle(signal.id, attempts)}
        onAmend={() => setAmending(signal)}
        onDecide={async () => {}}
      />
    ),
  };
  return (
    <div className="flex flex-col gap-4 md:gap-5">
      <SignalList
        {...shared}
        title="Awaiting a result"
        description="Without one, a signal counts as lost."
        empty="Every signal that has entered has its result."
        signals={inPhase('live', 'unsettled')}
      />
      <SignalList
        {...shared}
        title="Coming"
        empty="Nothing is scheduled."
        signals={inPhase('coming')}
      />
      <SignalList
        {...shared}
        title="Finished"
        empty="No signal has finished yet."
        signals={inPhase('settled', 'withdrawn').toReversed()}
      />
      {amending && (
        <AmendDialog
          signal={amending}
          now={NOW}
          onCorrect={async (attempts, reason) => {
            desk.settle(amending.id, attempts, reason);
            return null;
          }}
          onWithdraw={async (reason) => {
            desk.withdraw(amending.id, reason);
            return null;
          }}
          onClose={() => setAmending(null)}
        />
      )}
    </div>
  );
}

function SignalDesk(): ReactElement {
  const desk = useDesk();
  return (
    <ConsoleShell page="Signal desk">
      <PageFrame title="Signal desk">
        <div className="grid grid-cols-1 items-start gap-4 md:gap-5 lg:grid-cols-2 xl:grid-cols-[26rem_minmax(0,1fr)]">
          <Composer desk={desk} />
          <Lists desk={desk} />
        </div>
      </PageFrame>
    </ConsoleShell>
  );
}

/**
 * An operator publishes a signal seconds before it enters, then gives its result.
 *
 * - **Three taps publish:** a recent asset, a direction, and a button that repeats both.
 * - **Lists go by what they need.** A missing result comes first, oldest on top, so no button moves.
 * - **Each row says where it went,** and holds its own actions.
 * - **Nothing is deleted.** A correction or a withdrawal asks for a reason, which stays in the record.
 */
export default {
  title: 'Patterns/Signal desk',
  parameters: { ...wholePage, docs: { story: screenFrame } },
  render: () => <SignalDesk />,
} satisfies Meta;

export const MidSession: StoryObj = { name: 'Mid-session' };

export const Publishes: StoryObj = {
  tags: ['!dev', '!autodocs'],
  parameters: noSnapshot,
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'GBP/JPY' }));
    await userEvent.click(screen.getByRole('radio', { name: 'Down' }));
    await userEvent.click(screen.getByRole('button', { name: 'Publish GBP/JPY Down' }));
    const awaiting = within(screen.getByRole('region', { name: 'Awaiting a result' }));
    await expect(await awaiting.findByText('GBP/JPY')).toBeVisible();
  },
};
