import { cva, cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

const figure = cva('ui:font-semibold ui:wrap-anywhere ui:tabular-nums', {
  variants: {
    size: { sm: 'ui:text-base', md: 'ui:text-xl', lg: 'ui:text-3xl', xl: 'ui:text-5xl' },
    tone: {
      neutral: 'ui:text-text',
      gain: 'ui:text-gain',
      loss: 'ui:text-loss',
      warning: 'ui:text-warning',
    },
  },
});

export interface StatProps extends Omit<ComponentProps<'dl'>, 'children'> {
  /** What the figure is. */
  label: ReactNode;
  /** The figure, already formatted. Give a gain or a loss its sign: colour alone is not enough. */
  value: ReactNode;
  /** A quiet line under the figure. */
  hint?: ReactNode;
  /** 16, 20, 30 or 48 px. Keep `xl` for the one number that matters most on a screen. */
  size?: 'sm' | 'md' | 'lg' | 'xl';
  /** The figure's colour. */
  tone?: 'neutral' | 'gain' | 'loss' | 'warning';
  /** Which edge the text lines up with. */
  align?: 'start' | 'end';
}

/** One figure with its label. */
export function Stat({
  label,
  value,
  hint,
  size = 'md',
  tone = 'neutral',
  align = 'start',
  className,
  ...props
}: StatProps): ReactElement {
  return (
    <dl
      data-slot="stat"
      {...props}
      className={cx(
        'ui:flex ui:min-w-0 ui:flex-col ui:gap-1',
        align === 'end' && 'ui:text-end',
        className,
      )}
    >
      <dt className="ui:text-xs ui:font-medium ui:wrap-anywhere ui:text-muted">{ownText(label)}</dt>
      <dd translate="no" className={figure({ size, tone })}>
        {ownText(value)}
      </dd>
      {hint && <dd className="ui:text-xs ui:wrap-anywhere ui:text-muted">{ownText(hint)}</dd>}
    </dl>
  );
}
