import { formatsTag } from '@app/messages/formats';
import { SegmentedControl, Select } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import type { StatementFault } from '../../statements/statement-fault.ts';
import type { StatementAnswers } from '../../statements/trades-in.ts';
import { readCents, type DecimalMark } from '../../tables/read-number.ts';
import { fromCents } from '../../money.ts';
import { swapMarks } from '../../typed-writing.ts';
import { t } from './messages.ts';

type Answers = StatementAnswers & { sheet?: string | undefined };

export interface StatementQuestionsProps {
  value: Answers;
  onValueChange: (value: Answers) => void;
  /** Whether the file has times that name no zone. */
  isZoneless: boolean;
  /** The `date_order` and `decimal_mark` faults that the file has raised, answered or not. */
  doubts: readonly StatementFault[];
  /** Each is asked about when there are several. */
  currencies: readonly string[];
  sheets: readonly string[];
  /** More fields for the same grid. */
  children?: ReactNode;
}

const PART_HOURS = ['-03:30', '+03:30', '+04:30', '+05:30', '+05:45', '+06:30', '+09:30', '+10:30'];
const minutesOf = (offset: string): number => Number(offset.replace(':', ''));

/** A broker's app offers its zones as hours from UTC. */
function fixedZones(): string[] {
  const whole = Array.from({ length: 27 }, (_, index) => index - 12).map(
    (hours) => `${hours < 0 ? '-' : '+'}${String(Math.abs(hours)).padStart(2, '0')}:00`,
  );
  return [...whole, ...PART_HOURS]
    .sort((one, other) => minutesOf(one) - minutesOf(other))
    .map((offset) => `UTC${offset}`);
}

/** An answer that was kept from before the trader travelled is a zone of neither kind. */
function otherZones({ timeZone, fileTimeZone = timeZone }: Answers): string[] {
  return [...new Set([...fixedZones(), fileTimeZone])].filter((zone) => zone !== timeZone);
}

const named = (names: readonly string[]): { value: string; label: string }[] =>
  names.map((name) => ({ value: name, label: name }));

/** Asks what a file cannot say, and nothing else. */
export function StatementQuestions({
  value,
  onValueChange,
  isZoneless,
  doubts,
  currencies,
  sheets,
  children,
}: StatementQuestionsProps): ReactElement {
  const answer = (answers: Partial<Answers>): void => onValueChange({ ...value, ...answers });
  const date = doubts.find(({ code }) => code === 'date_order');
  const amount = doubts.find(({ code }) => code === 'decimal_mark');
  function readWith(mark: DecimalMark): { value: DecimalMark; label: string } {
    const cents = readCents(amount?.value ?? '', mark);
    return {
      value: mark,
      label:
        typeof cents === 'bigint'
          ? swapMarks(fromCents(cents).replace(/\.00$/, ''), formatsTag())
          : mark,
    };
  }
  const ownZone = t('ask.ownZone', {
    zone: value.timeZone.split('/').at(-1)!.replaceAll('_', ' '),
  });

  return (
    <div className="tk:grid tk:gap-4 tk:empty:hidden tk:sm:grid-cols-2">
      {sheets.length > 1 && (
        <Select
          label={t('ask.sheet')}
          options={named(sheets)}
          value={value.sheet ?? ''}
          onValueChange={(sheet) => answer({ sheet })}
        />
      )}
      {currencies.length > 1 && (
        <Select
          label={t('ask.currency')}
          hint={t('ask.currencyHint')}
          placeholder={t('ask.choose')}
          options={named(currencies.slice(0, 50))}
          value={value.currency ?? ''}
          onValueChange={(currency) => answer({ currency })}
        />
      )}
      {date && (
        <SegmentedControl
          label={t('ask.dateOrder', { value: date.value ?? '' })}
          hint={t('ask.inRow', { row: String(date.row) })}
          options={(['day', 'month'] as const).map((order) => ({
            value: order,
            label: t(`ask.${order}`),
          }))}
          value={value.dateOrder ?? ''}
          onValueChange={(dateOrder) => answer({ dateOrder })}
        />
      )}
      {amount && (
        <SegmentedControl
          label={t('ask.decimalMark', { value: amount.value ?? '' })}
          hint={t('ask.inRow', { row: String(amount.row) })}
          options={[readWith('.'), readWith(',')]}
          value={value.decimalMark ?? ''}
          onValueChange={(decimalMark) => answer({ decimalMark })}
        />
      )}
      {isZoneless && (
        <Select
          label={t('ask.zone')}
          hint={t('ask.zoneHint')}
          options={[{ value: value.timeZone, label: ownZone }, ...named(otherZones(value))]}
          value={value.fileTimeZone ?? value.timeZone}
          onValueChange={(fileTimeZone) => answer({ fileTimeZone })}
        />
      )}
      {children}
    </div>
  );
}
