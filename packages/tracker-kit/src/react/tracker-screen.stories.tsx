import { AppShell, Breadcrumb, Button, Logo, PageHeader } from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CalendarRange, CirclePlay, Gauge } from 'lucide-react';
import { useState } from 'react';
import { wholePage } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { dayOf, EXAMPLE_INPUT } from '../../test/example-days.ts';
import { readDraft, replayDay, type Day } from '../index.ts';
import { BalancePanel, PlanForm, RiskPanel, SessionsTable, StakePanel } from './index.ts';

const items = [
  { label: 'Tracker', href: '#tracker', icon: <Gauge /> },
  { label: 'Tutorials', href: '#tutorials', icon: <CirclePlay /> },
  { label: 'History', href: '#history', icon: <CalendarRange /> },
];

/** The views composed as the app composes them, with the day kept in memory. */
function TrackerScreen({ start }: { start: Day | null }) {
  const [day, setDay] = useState(start);
  const [draft, setDraft] = useState(EXAMPLE_INPUT);
  const [winRate, setWinRate] = useState('55');
  return (
    <AppShell
      brand={<Logo name="S.O" />}
      items={items}
      activeHref="#tracker"
      topBar={<Breadcrumb items={[{ label: 'Home', href: '#' }, { label: 'Tracker' }]} />}
    >
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <PageHeader title="S.O Tracker" className="col-span-full" />
        {day && (
          <>
            <StakePanel
              day={day}
              shortcuts
              onMark={(mark) => setDay(replayDay(day, [...day.marks, mark]))}
              onUndo={() => setDay(replayDay(day, day.marks.slice(0, -1)))}
            />
            <BalancePanel day={day} />
          </>
        )}
        <PlanForm
          className="self-start"
          draft={draft}
          onDraftChange={setDraft}
          day={day}
          onCalculate={(settings) => setDay(replayDay(settings, []))}
          actions={
            <Button variant="secondary" disabled={!day} onClick={() => setDay(null)}>
              Reset Day
            </Button>
          }
        />
        <RiskPanel
          settings={day ?? readDraft(draft).settings}
          day={day}
          winRate={winRate}
          onWinRateChange={setWinRate}
        />
        {day && <SessionsTable sessions={day.sessions} className="col-span-full" />}
      </div>
    </AppShell>
  );
}

const meta = {
  title: 'Screens/Tracker',
  component: TrackerScreen,
  argTypes: { start: { control: false } },
  tags: ['!autodocs'],
  parameters: { ...wholePage },
} satisfies Meta<typeof TrackerScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Planning: Story = { args: { start: null } };

export const Running: Story = {
  args: { start: dayOf('w', { stop_loss: '150' }) },
  play: async () => {
    await userEvent.keyboard('wl');
    await expect(screen.getByRole('region', { name: 'Balance and progress' })).toHaveTextContent(
      '1,004.20',
    );
  },
};
