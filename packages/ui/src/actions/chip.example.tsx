import { Chip, ChipGroup } from '@app/ui';
import { useState, type ReactElement } from 'react';

const PAIRS = ['EUR/USD', 'GBP/JPY', 'AUD/CAD'];

export default function ChipExample(): ReactElement {
  const [picked, setPicked] = useState<string | null>('EUR/USD');

  return (
    <ChipGroup label="Recent pairs">
      {PAIRS.map((pair) => (
        <Chip
          key={pair}
          pressed={pair === picked}
          onPressedChange={(on) => setPicked(on ? pair : null)}
        >
          {pair}
        </Chip>
      ))}
    </ChipGroup>
  );
}
