import { ProfitChart, ResultCalendar, SignalList } from '@app/tracker-kit/react';
import {
  Accordion,
  AccordionItem,
  BarList,
  Button,
  Card,
  CardContent,
  ConfirmDialog,
  DatePicker,
  OtpInput,
  PlanCard,
  Select,
} from '@app/ui';
import { useState, type ReactElement } from 'react';
import { NOW, signalAt } from '../../packages/tracker-kit/test/example-signals.ts';
import { seededHistory } from '../../packages/tracker-kit/test/seeded-days.ts';
import { logAction } from '../log-action.ts';
import { RunningDay } from '../patterns/running-day.tsx';

const DAYS = seededHistory('2026-03-01', 82);
const SIGNALS = [signalAt(3, 240), signalAt(2, -600, 'lw'), signalAt(1, -1200, 'w')];
const MODES = ['Safe', 'Normal', 'Bold'].map((label) => ({ value: label, label }));
const BARS = Object.entries({ Monthly: 84, Yearly: 31, Weekly: 13 }).map(([id, value]) => ({
  id,
  label: id,
  value,
  text: String(value),
}));

function Overlays(): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Card title="Fields and overlays">
      <CardContent className="flex flex-col gap-4">
        <Select label="Mode" options={MODES} defaultValue="Normal" />
        <DatePicker label="Date" defaultValue="2026-05-18" />
        <OtpInput label="Code" defaultValue="482" />
        <Button variant="secondary" onClick={() => setIsAsking(true)}>
          Open a Dialog
        </Button>
        <ConfirmDialog
          open={isAsking}
          onOpenChange={setIsAsking}
          title="Start a new day?"
          description="Today's trades stay in your history."
          confirmLabel="Start"
          onConfirm={() => setIsAsking(false)}
        />
      </CardContent>
    </Card>
  );
}

/** Larger parts of both packages, in the page's theme. */
export function Gallery(): ReactElement {
  return (
    <>
      <RunningDay signals={SIGNALS}>
        <SignalList title="Today's signals" signals={SIGNALS} now={NOW} empty="None yet." />
      </RunningDay>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        <ProfitChart days={DAYS} />
        <Card title="April 2026">
          <ResultCalendar
            period="Month"
            date="2026-04-18"
            today="2026-05-22"
            days={DAYS}
            hrefOf={(date) => `#${date}`}
          />
        </Card>
      </div>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-3">
        <Overlays />
        <PlanCard
          popular
          headingLevel={2}
          name="2 months"
          price="$89.00"
          description="Two months at a discount."
          features={['The tracker', 'Live signals', 'Tutorials', 'History and review']}
          onChoose={() => logAction('onChoose')}
        />
        <Card title="Members by plan">
          <CardContent className="flex flex-col gap-5">
            <BarList label="Members" bars={BARS} />
            <Accordion>
              <AccordionItem value="counted" title="Who is counted?">
                Everyone whose plan has not ended.
              </AccordionItem>
              <AccordionItem value="trials" title="And trials?">
                They count from their first payment.
              </AccordionItem>
            </Accordion>
          </CardContent>
        </Card>
      </div>
    </>
  );
}
