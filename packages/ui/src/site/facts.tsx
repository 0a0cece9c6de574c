import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface Fact {
  /** What the value is. No two facts of a list share one. */
  label: string;
  /** The value, already formatted. */
  value: ReactNode;
  /** Keeps the browser's page translation off the value: for a name, an address or a figure. */
  verbatim?: boolean;
}

export interface FactsProps extends Omit<ComponentProps<'dl'>, 'children'> {
  /** In reading order. Every third has twice the room. A false entry is left out. */
  facts: readonly (Fact | false)[];
}

/** Labelled values, three to a row where there is room. For a figure that leads, use `Stat`. */
export function Facts({ facts, className, ...props }: FactsProps): ReactElement {
  return (
    <dl
      data-slot="facts"
      {...props}
      className={cx('ui:grid ui:gap-4 ui:text-sm ui:sm:grid-cols-[1fr_1fr_2fr]', className)}
    >
      {facts
        .filter((fact) => fact !== false)
        .map(({ label, value, verbatim }) => (
          <div key={label} className="ui:flex ui:min-w-0 ui:flex-col ui:gap-1">
            <dt className="ui:text-muted">{label}</dt>
            <dd translate={verbatim ? 'no' : undefined} className="ui:font-medium ui:wrap-anywhere">
              {ownText(value)}
            </dd>
          </div>
        ))}
    </dl>
  );
}
