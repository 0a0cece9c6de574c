import type { ReactElement } from 'react';

/** Labelled values, side by side where there is room. */
export function Facts({ facts }: { facts: Record<string, string> }): ReactElement {
  return (
    <dl className="grid gap-4 text-sm sm:grid-cols-[1fr_1fr_2fr]">
      {Object.entries(facts).map(([label, value]) => (
        <div key={label} className="flex min-w-0 flex-col gap-1">
          <dt className="text-muted">{label}</dt>
          <dd className="font-medium wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
