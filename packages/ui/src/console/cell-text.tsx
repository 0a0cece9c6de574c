import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface CellTextProps {
  /** `strong` is for what names the row, and `muted` for a value that supports it. */
  tone?: 'neutral' | 'strong' | 'muted';
  /** Badges after the text. */
  badges?: ReactNode;
  /** A quiet second paragraph, which keeps its line breaks. */
  detail?: ReactNode;
  /** A line shown only below 768 px, for what the columns that are hidden there would say. */
  narrowDetail?: ReactNode;
  /** Wraps at the column's width, instead of at 288 px. */
  fill?: boolean;
  /** The text, or a link around it. */
  children: ReactNode;
}

/** Text of any length in a table's cell. It wraps, so a name or a reference is always shown whole. */
export function CellText({
  tone = 'neutral',
  badges,
  detail,
  narrowDetail,
  fill = false,
  children,
}: CellTextProps): ReactElement {
  return (
    <div
      data-slot="cell-text"
      className={cx(
        'ui:wrap-anywhere ui:whitespace-normal',
        fill ? 'ui:md:min-w-56 ui:md:py-1.5' : 'ui:tabular-nums ui:md:w-max ui:md:max-w-72',
        tone === 'strong' && 'ui:font-medium',
        tone === 'muted' && 'ui:text-muted',
      )}
    >
      <div className="ui:flex ui:items-center ui:gap-2 ui:*:data-[slot=badge]:shrink-0">
        <div className="ui:min-w-0">{ownText(children)}</div>
        {badges}
      </div>
      {detail && <p className="ui:whitespace-pre-wrap ui:text-muted">{detail}</p>}
      {narrowDetail && (
        <p className="ui:mt-1 ui:text-xs ui:text-muted ui:md:hidden">{narrowDetail}</p>
      )}
    </div>
  );
}
