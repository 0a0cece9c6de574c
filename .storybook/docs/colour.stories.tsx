import {
  Badge,
  Card,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { onDesktop } from '../story-presets.ts';
import { expect } from '../test-api.ts';
import { PAIRS } from './colour-pairs.ts';
import { contrast, tokenNames, tokenValue } from './read-tokens.ts';

/**
 * Colours are named for their role, and each has a light and a dark value: switch the theme in the
 * toolbar. Green and red mean gain and loss, and always come with a sign or an icon. The values and
 * ratios here are read from the live stylesheet.
 */
const meta = {
  title: 'Tokens/Colour',
  parameters: { docs: { canvas: { sourceState: 'none' } } },
} satisfies Meta;

export default meta;

export const Roles: StoryObj = {
  render: () => (
    <div className="grid max-w-4xl grid-cols-2 gap-4 md:grid-cols-4">
      {tokenNames('color').map((name) => (
        <div key={name} className="min-w-0 text-xs">
          <div
            className="mb-2 h-12 rounded-md border border-border-strong"
            style={{ background: `var(--so-${name})` }}
          />
          <div className="text-sm font-medium">--so-{name}</div>
          <div className="text-muted">{tokenValue(name)}</div>
        </div>
      ))}
    </div>
  ),
};

/** Text needs 4.5 to 1, and the edge of a control 3 to 1. A pair that falls short fails the tests. */
export const Contrast: StoryObj = {
  globals: onDesktop,
  render: () => (
    <Card flush className="max-w-2xl">
      <Table label="Contrast ratios">
        <TableHeader>
          <TableRow>
            <TableHead>Sample</TableHead>
            <TableHead>Foreground</TableHead>
            <TableHead>Background</TableHead>
            <TableHead numeric>Ratio</TableHead>
            <TableHead numeric>AA</TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          {PAIRS.map(({ ink, paper, least }) => {
            const ratio = contrast(ink, paper);
            return (
              <TableRow key={ink + paper}>
                <TableCell>
                  <span
                    className="grid h-7 w-12 place-items-center rounded-sm border border-border font-semibold"
                    style={{
                      background: `var(--so-${paper})`,
                      [least === 3 ? 'borderColor' : 'color']: `var(--so-${ink})`,
                    }}
                  >
                    Aa
                  </span>
                </TableCell>
                <TableCell>{ink}</TableCell>
                <TableCell>{paper}</TableCell>
                <TableCell numeric>{ratio.toFixed(2)}</TableCell>
                <TableCell numeric>
                  {ratio >= least ? (
                    <Badge tone="gain">Passes</Badge>
                  ) : (
                    <Badge tone="loss">Fails</Badge>
                  )}
                </TableCell>
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
    </Card>
  ),
  play: async () => {
    await expect(PAIRS.filter(({ ink, paper, least }) => contrast(ink, paper) < least)).toEqual([]);
  },
};
