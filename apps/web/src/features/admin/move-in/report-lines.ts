import type { MoveInResult } from '@app/api/contract';
import type { MemberRow } from '@app/tracker-kit/statements';
import { t } from './messages.ts';
import type { Run } from './use-run.ts';

export const GROUPS = ['created', 'days_added', 'unchanged', 'skipped'] as const;

/** A row of the file, and what becomes of it. */
export interface Line {
  row: MemberRow;
  group: (typeof GROUPS)[number];
  /** Missing for a row that was not sent. */
  result?: MoveInResult;
}

export function linesOf(all: MemberRow[], { rows, results }: Run): Line[] {
  const answers = new Map(rows.map((row, index) => [row, results[index]]));
  return all.map((row) => {
    const result = answers.get(row);
    return { row, result, group: GROUPS.find((group) => group === result?.outcome) ?? 'skipped' };
  });
}

export const losesTelegramId = ({ row, group, result }: Line): boolean =>
  group !== 'skipped' && (row.telegramFault !== undefined || result?.telegram === 'taken');

/** Why a row is left out, or comes without its Telegram id. */
export function reasonFor({
  row: { fault, telegramFault, email },
  result,
}: Line): string | undefined {
  const brief = (value: string): { value: string } => ({
    value: value.length > 60 ? `${value.slice(0, 59)}…` : value,
  });
  if (fault) return t(`why.${fault.code}`, brief(fault.value));
  if (!result) return t('why.ended');
  if (result.outcome === 'bad_email') return t('why.bad_email', brief(email));
  if (result.outcome === 'banned') return t('why.banned');
  if (result.outcome === 'repeated') return t('why.twice');
  if (telegramFault) return t(`telegram.${telegramFault.code}`, brief(telegramFault.value));
  return result.telegram === 'taken' ? t('telegram.taken') : undefined;
}
