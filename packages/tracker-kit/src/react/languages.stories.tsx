import {
  AppShell,
  Breadcrumb,
  Button,
  Card,
  CardContent,
  DatePicker,
  Logo,
  OtpInput,
  PageHeader,
  TextField,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CalendarRange, Gauge, LogOut } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { noSnapshot, wholePage } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { busyDay } from '../../test/busy-day.ts';
import { dayOf, recordedDayOf, settingsOf } from '../../test/example-days.ts';
import { draftOf, entriesOf, readDraft, recordOf, type RecordedDay } from '../index.ts';
import {
  BalancePanel,
  CurrencyProvider,
  MarkList,
  PeriodStepper,
  PlanForm,
  ProfitChart,
  ResultCalendar,
  RiskPanel,
  StatisticsPanel,
  TradePanel,
} from './index.ts';

const meta = {
  title: 'Screens/Languages',
  tags: ['!autodocs'],
  parameters: { ...wholePage, controls: { disable: true } },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

const rightToLeft = { locale: 'en', direction: 'rtl' };
const portuguese = { locale: 'pt-BR', direction: 'ltr' };

const PAGES = [
  { label: 'Tracker', href: '#tracker', icon: <Gauge /> },
  { label: 'History', href: '#history', icon: <CalendarRange /> },
];

function Page({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <AppShell
      brand={<Logo name="S.O" />}
      items={PAGES}
      activeHref={title === 'History' ? '#history' : '#tracker'}
      topBar={<Breadcrumb items={[{ label: 'Home', href: '#' }, { label: title }]} />}
    >
      <CurrencyProvider currency="BRL">
        <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
          <PageHeader title={title} className="col-span-full" />
          {children}
        </div>
      </CurrencyProvider>
    </AppShell>
  );
}

const onMark = fn();

function Tracker({ day }: { day: RecordedDay }): ReactElement {
  return (
    <Page title="Tracker">
      <TradePanel day={day} assets={['EUR/USD OTC']} onMark={onMark} onUndo={fn()} onMore={fn()} />
      <BalancePanel day={day} foldsOnPhone />
      <MarkList entries={entriesOf(day)} onSelect={fn()} />
    </Page>
  );
}

const onCalculate = fn();

function Plan(): ReactElement {
  const [draft, setDraft] = useState(() => draftOf(settingsOf()));
  const [winRate, setWinRate] = useState('52.5');
  return (
    <Page title="Plan">
      <PlanForm draft={draft} onDraftChange={setDraft} day={null} onCalculate={onCalculate} />
      <RiskPanel
        settings={readDraft(draft).settings}
        winRate={winRate}
        onWinRateChange={setWinRate}
      />
    </Page>
  );
}

/** Where a character of an element's text is drawn. */
function leftOf(element: HTMLElement, character: string): number {
  const range = new Range();
  const at = element.textContent.indexOf(character);
  range.setStart(element.firstChild!, at);
  range.setEnd(element.firstChild!, at + 1);
  return range.getBoundingClientRect().left;
}

export const TrackerRightToLeft: Story = {
  globals: rightToLeft,
  render: () => <Tracker day={busyDay()} />,
  play: async () => {
    for (const loss of screen.getAllByText(/^.−R\$[\d.]+.$/)) {
      await expect(leftOf(loss, '−')).toBeLessThan(leftOf(loss, 'R'));
    }
  },
};

export const PlanRightToLeft: Story = { globals: rightToLeft, render: () => <Plan /> };

const DAYS = ['www', 'lllllle', 'wlw', 'llwww', 'lle'].map((letters, index) =>
  recordOf(`2026-05-1${index + 1}`, dayOf(letters)),
);

export const HistoryRightToLeft: Story = {
  globals: rightToLeft,
  render: () => (
    <Page title="History">
      <PeriodStepper
        period="Month"
        date="2026-05-18"
        onDateChange={fn()}
        className="col-span-full"
      />
      <ProfitChart days={DAYS} />
      <StatisticsPanel days={DAYS} />
      <Card>
        <ResultCalendar
          period="Month"
          date="2026-05-18"
          days={DAYS}
          hrefOf={(date) => `#${date}`}
        />
      </Card>
    </Page>
  ),
};

/** Codes and addresses keep their own direction. The calendar, its keys and the icons turn round. */
export const FormRightToLeft: Story = {
  globals: rightToLeft,
  render: () => (
    <Page title="Form">
      <Card>
        <CardContent className="flex max-w-sm flex-col gap-4">
          <TextField label="Email" type="email" defaultValue="ana@" />
          <OtpInput label="Code" defaultValue="123" />
          <Button variant="secondary">
            <LogOut />
            Sign out
          </Button>
          <DatePicker label="Date" defaultValue="2026-05-20" />
        </CardContent>{' '}
      </Card>
    </Page>
  ),
  play: async () => {
    await expect(leftOf(screen.getByText('1'), '1')).toBeLessThan(
      leftOf(screen.getByText('2'), '2'),
    );
    await userEvent.click(screen.getByRole('button', { name: 'Date' }));
    const day = await screen.findByRole('button', { name: /May 20th/ }, { timeout: 10_000 });
    await waitFor(() => expect(day).toHaveFocus());
    await userEvent.keyboard('{ArrowLeft}');
    await waitFor(() => expect(screen.getByRole('button', { name: /May 21st/ })).toHaveFocus());
  },
};

export const PlanInPortuguese: Story = {
  globals: portuguese,
  render: () => <Plan />,
  play: async () => {
    const balance = document.querySelector<HTMLElement>('[data-setting=init_balance] input')!;
    async function enter(typing: Promise<unknown>): Promise<void> {
      await typing;
      await userEvent.tab();
    }
    await expect(balance).toHaveValue('1.000,00');

    await userEvent.clear(balance);
    await enter(userEvent.type(balance, '2,000'));
    await expect(balance).toHaveValue('2,000');
    await expect(balance).toBeInvalid();

    await userEvent.clear(balance);
    await enter(userEvent.paste('R$ 3.500,25'));
    await expect(balance).toHaveValue('3.500,25');

    await userEvent.clear(balance);
    await userEvent.type(balance, '2.000');
    await expect(balance).toHaveValue('2.000');
    await userEvent.keyboard('{Enter}');
    await expect(onCalculate).toHaveBeenLastCalledWith(
      expect.objectContaining({ init_balance: '2000.00' }),
    );
    await expect(balance).toHaveValue('2.000,00');
  },
};

export const TrackerInPortuguese: Story = {
  globals: portuguese,
  parameters: noSnapshot,
  render: () => <Tracker day={recordedDayOf('wl')} />,
  play: async () => {
    const payout = document.querySelector<HTMLElement>('[name=payout]')!;
    await expect(payout).toHaveValue('80,00');
    await userEvent.clear(payout);
    await userEvent.type(payout, '87,5');
    await userEvent.click(screen.getAllByRole('button', { description: /^\+R\$/ })[0]!);
    await expect(onMark).toHaveBeenCalledWith(expect.objectContaining({ broker_percent: '87.50' }));
  },
};
