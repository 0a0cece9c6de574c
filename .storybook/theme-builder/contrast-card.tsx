import {
  Badge,
  Card,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
  type Theme,
} from '@app/ui';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { THEMES, type MeasuredPair } from './measure-pairs.ts';

function Ratio({ pair, theme }: { pair: MeasuredPair; theme: Theme }): ReactElement {
  const ratio = pair.ratios[theme];
  return (
    <span className="inline-flex items-center gap-1.5">
      <span
        className={`${theme} me-1 grid h-6 w-9 place-items-center rounded-sm border border-border text-xs font-semibold max-sm:hidden`}
        style={{ background: `var(--so-${pair.paper})`, color: `var(--so-${pair.ink})` }}
      >
        Aa
      </span>
      {/* Rounded down, so that a pair that fails never reads as 4.5. */}
      <span className="w-8">{(Math.floor(ratio * 10) / 10).toFixed(1)}</span>
      {ratio >= pair.least ? (
        <Check aria-label="Passes" className="size-4 text-gain" />
      ) : (
        <X aria-label="Fails" className="size-4 text-loss" />
      )}
    </span>
  );
}

export function ContrastCard({ pairs }: { pairs: readonly MeasuredPair[] }): ReactElement {
  const passes = pairs.flatMap(({ ratios, least }) => THEMES.map((one) => ratios[one] >= least));
  const passed = passes.filter(Boolean).length;
  return (
    <Card
      flush
      title="Contrast"
      description="WCAG 2.2 AA asks 4.5 to 1 of text."
      actions={
        <Badge tone={passed === passes.length ? 'gain' : 'loss'}>
          {`${passed} of ${passes.length} pass`}
        </Badge>
      }
    >
      <Table label="Contrast ratios">
        <TableHeader>
          <TableRow>
            <TableHead>Pair</TableHead>
            <TableHead numeric>Light</TableHead>
            <TableHead numeric>Dark</TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          {pairs.map((pair) => (
            <TableRow key={pair.ink + pair.paper}>
              <TableCell>
                <span className="whitespace-normal">
                  {pair.ink} <span className="text-muted">on {pair.paper}</span>
                </span>
              </TableCell>
              {THEMES.map((theme) => (
                <TableCell key={theme} numeric>
                  <Ratio pair={pair} theme={theme} />
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
