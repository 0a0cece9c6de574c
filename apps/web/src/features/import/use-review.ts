import { addDays, isDate, type ImportReview, type StatementOutline } from '@app/tracker-kit';
import useSWR, { type SWRResponse } from 'swr';
import { heldPages } from '../../api/resources/imports.ts';
import { useRecord } from '../../offline/use-record.ts';
import type { StatementFile } from './statement-file.ts';
import type { Comparison, Reading } from './statement-worker.ts';

export interface Reviewed {
  review: ImportReview;
  comparison: Comparison;
  /** No day of the account comes before the file's first, so nothing says what it opened at. */
  needsOpening: boolean;
}

/** The same trade falls up to two dates away when an earlier import was read in another zone. */
function moved(date: string, days: number): string {
  return isDate(addDays(date, days)) ? addDays(date, days) : date;
}

/** Sets a file's trades against all that the account holds on their dates. */
export function useReview(
  file: StatementFile,
  account_id: string,
  read: { reading: Reading; outline: StatementOutline } | undefined,
): SWRResponse<Reviewed, unknown> {
  const record = useRecord();
  return useSWR(
    read ? [file.id, 'review', account_id, read] : null,
    async ([, , , { reading, outline }]): Promise<Reviewed> => {
      // A mark that is still on the device would otherwise be doubled by its row.
      await record.whenSent();
      const span = { from: moved(outline.from, -2), to: moved(outline.to, 2) };
      const held: string[] = [];
      let firstDate: string | null = null;
      for await (const page of heldPages({ ...span, account_id, broker: reading.mapping.broker })) {
        held.push(JSON.stringify(page));
        firstDate = page.first_date;
      }
      const comparison = { ...reading, held };
      const review = await file.ask('review', comparison);
      const needsOpening = review.fresh > 0 && (firstDate === null || firstDate > outline.from);
      return { review, comparison, needsOpening };
    },
    // SWR's own comparison would hash megabytes.
    { compare: Object.is },
  );
}
