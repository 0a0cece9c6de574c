import { Card } from '@app/ui';
import { Calculator, Check, RadioTower, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FEATURES_ID } from '../../site/sections.ts';
import { HomeSection } from './home-section.tsx';

const FEATURES = [
  {
    Icon: Calculator,
    title: 'Automated Trading Tools',
    text: 'Enter a balance, a target and a payout. The tracker works out every stake to the cent, and you place the trade.',
    points: [
      'Five money-management modes',
      'One tap to record a result',
      'Export to a spreadsheet',
    ],
  },
  {
    Icon: RadioTower,
    title: 'Smart Signal Insights',
    text: 'Signals reach a private channel almost every minute, and video lessons show how to use them.',
    points: ['Broker setup on video', 'Two full demonstrations', 'Support seven days a week'],
  },
  {
    Icon: ShieldCheck,
    title: 'Discipline-Driven Trading System',
    text: 'Set your limits while you are calm. The tracker tells you when the day is done, whether it went well or badly.',
    points: ['A target for each day', 'A warning before your stop loss', 'Losses recorded in full'],
  },
];

export function Features(): ReactElement {
  return (
    <HomeSection
      id={FEATURES_ID}
      title="Our Features"
      lead="Signals suggest what to trade. The tracker says how much to stake, and when to stop."
    >
      <div className="grid gap-4 lg:grid-cols-3">
        {FEATURES.map(({ Icon, title, text, points }) => (
          <Card key={title} flush bodyClassName="flex flex-col p-6">
            <span className="grid size-10 place-items-center rounded-md bg-accent-soft text-accent">
              <Icon className="size-5" />
            </span>
            <h3 className="mt-5 text-lg font-semibold">{title}</h3>
            <p className="mt-2 flex-1 text-sm/6 text-muted">{text}</p>
            <ul className="mt-5 flex flex-col gap-2.5 border-t border-border pt-5 text-sm">
              {points.map((point) => (
                <li key={point} className="flex gap-2">
                  <Check className="mt-0.5 size-4 shrink-0 text-accent" />
                  {point}
                </li>
              ))}
            </ul>
          </Card>
        ))}
      </div>
    </HomeSection>
  );
}
