import type { ReactElement } from 'react';
import type { AnyDay, AnyMark } from '../../../day.ts';
import { fromCents } from '../../../money.ts';
import { instantOf, Walk } from '../../../record/walk.ts';
import { Result } from '../../figures.tsx';
import { t } from './messages.ts';

interface MarkPreviewProps {
  day: AnyDay;
  /** Null while the form cannot be read. */
  mark: AnyMark | null;
  /** The stored mark that is being corrected. */
  replaces: AnyMark | null;
}

function marksBefore({ marks }: AnyDay, mark: AnyMark, replaces: AnyMark | null): AnyMark[] {
  if (mark.at) {
    const at = instantOf(mark.at);
    return marks.filter((other) => other.id !== replaces?.id && instantOf(other.at) <= at);
  }
  const place = replaces ? marks.findIndex(({ id }) => id === replaces.id) : -1;
  return place < 0 ? marks : marks.slice(0, place);
}

/** What the trade in the form would do to the day, so that it can be held against the broker's. */
export function MarkPreview({ day, mark, replaces }: MarkPreviewProps): ReactElement {
  const at = mark?.at ?? (replaces ? replaces.at : '9999-12-31');
  const step =
    mark &&
    Walk.through(day, marksBefore(day, mark, replaces), instantOf(at)).take({ ...mark, at });
  return (
    <output className="tk:mt-3 tk:flex tk:min-h-5 tk:flex-wrap tk:gap-x-2 tk:text-muted">
      {step && (
        <span className="tk:flex tk:gap-2">
          <span>{t('books')}</span>
          <Result amount={fromCents(step.result)} />
        </span>
      )}
      {step?.trade?.breach && <span className="tk:text-loss">{t('breach')}</span>}
    </output>
  );
}
