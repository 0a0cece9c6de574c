import { AccentField } from '@app/tracker-kit/react';
import { Card, CardContent, Checkbox, Chip, ChipGroup, SegmentedControl } from '@app/ui';
import type { ReactElement } from 'react';
import type { BuiltTheme } from './use-built-theme.ts';

const SUGGESTIONS = { Plum: '#7a1fa2', Ocean: '#0369a1', Amber: '#ffb300', Slate: '#334155' };
const RADII = ['0', '4', '8', '12', '16'].map((value) => ({ value, label: value }));

export function ChoicesCard({ built }: { built: BuiltTheme }): ReactElement {
  return (
    <Card aria-label="Choices">
      <CardContent className="flex flex-col gap-5">
        <AccentField value={built.typed} onValueChange={built.setTyped} error={built.error} />
        <ChipGroup label="Suggested accents">
          {Object.entries(SUGGESTIONS).map(([name, colour]) => (
            <Chip
              key={name}
              pressed={colour === built.choice.accent}
              onPressedChange={() => built.setTyped(colour)}
            >
              <span
                className="size-3 rounded-full ring-1 ring-raised"
                style={{ background: colour }}
              />
              {name}
            </Chip>
          ))}
        </ChipGroup>
        <SegmentedControl
          label="Radius"
          hint="Of a button, in pixels. Cards and dialogs keep in proportion."
          options={RADII}
          value={String(built.choice.radius)}
          onValueChange={(radius) => built.setRadius(Number(radius))}
        />
        <Checkbox
          label="Apply to every story"
          hint="Browse any component or pattern in this theme, until you close the tab."
          checked={built.isKept}
          onChange={(event) => built.setIsKept(event.target.checked)}
        />
      </CardContent>
    </Card>
  );
}
