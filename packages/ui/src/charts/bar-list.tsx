import type { ReactElement, ReactNode } from 'react';

export interface Bar {
  /** Unique in its list. */
  id: string;
  /** The name, or a link around it. */
  label: ReactNode;
  /** A negative one is drawn in the colour of a loss. */
  value: number;
  /** The value, already formatted. */
  text: string;
}

export interface BarListProps {
  /** Names the list for screen readers. */
  label: string;
  /** In order, which is usually the largest first. */
  bars: readonly Bar[];
}

/** The parts of a total, each with its figure, drawn to the scale of the largest. */
export function BarList({ label, bars }: BarListProps): ReactElement {
  const largest = Math.max(...bars.map(({ value }) => Math.abs(value))) || 1;
  return (
    <ul data-slot="bar-list" aria-label={label} className="ui:flex ui:flex-col ui:gap-2 ui:text-sm">
      {bars.map(({ id, label: name, value, text }) => (
        <li key={id}>
          <div className="ui:flex ui:min-h-8 ui:items-center ui:justify-between ui:gap-3">
            <span className="ui:min-w-0 ui:wrap-anywhere">{name}</span>
            <span translate="no" className="ui:shrink-0 ui:font-medium ui:tabular-nums">
              {text}
            </span>
          </div>
          <div className="ui:h-1.5 ui:rounded-full ui:bg-subtle">
            <div
              data-slot="bar"
              style={{ width: `${(100 * Math.abs(value)) / largest}%` }}
              className={`ui:h-full ui:rounded-full ui:forced-color-adjust-none ${value < 0 ? 'ui:bg-loss' : 'ui:bg-accent'}`}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}
