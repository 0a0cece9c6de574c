import { DEFAULT_WIN_PERCENT, formatAmount } from '@app/tracker-kit';
import { RiskPanel } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';
import { EXAMPLE_SETTINGS } from './example-day.ts';
import { HomeSection } from './home-section.tsx';

export function ExampleRisk(): ReactElement {
  const [winRate, setWinRate] = useState(DEFAULT_WIN_PERCENT);
  return (
    <HomeSection
      beside
      title="See the worst case first"
      lead={
        <>
          <p>
            The tracker raises the stake after each loss. That makes small wins common and a large
            loss occasional, so every plan shows its full cost before you place a trade.
          </p>
          <p className="text-sm/6">
            This is the example above, on a balance of {formatAmount(EXAMPLE_SETTINGS.init_balance)}
            . Change the win rate to see how much depends on it.
          </p>
        </>
      }
    >
      <RiskPanel settings={EXAMPLE_SETTINGS} winRate={winRate} onWinRateChange={setWinRate} />
    </HomeSection>
  );
}
