import { Button, Card, CardContent, CardFooter, SegmentedControl, TextField } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  brokerName,
  REQUIRED_FIELDS,
  STATEMENT_FIELDS,
  type ColumnMapping,
  type ResultKind,
} from '../../statements/formats.ts';
import type { StatementOutline } from '../../statements/outline.ts';
import { MAX_BROKER_LENGTH } from '../../statements/trade.ts';
import { useMoney } from '../currency.tsx';
import { ColumnMapper } from '../files/column-mapper.tsx';
import { t } from './messages.ts';
import { FirstTrades } from './trade-line.tsx';

/** A mapping that is still being made. */
export type MappingDraft = Omit<ColumnMapping, 'result_kind'> & { result_kind: ResultKind | '' };

export interface MappingFormProps {
  header: readonly string[];
  /** The first row's cells. */
  sample: readonly string[];
  value: MappingDraft;
  onValueChange: (value: MappingDraft) => void;
  /** The file as these columns read it, once they do. */
  outline: StatementOutline | undefined;
  /** The trader is content with the columns, and has named the broker. */
  onDone: () => void;
  /** The questions, and what is wrong with a row. */
  children?: ReactNode;
}

/** Maps any broker's columns by hand, and shows the trades that come of it. */
export function MappingForm({
  header,
  sample,
  value,
  onValueChange,
  outline,
  onDone,
  children,
}: MappingFormProps): ReactElement {
  const money = useMoney();
  const [isTried, setIsTried] = useState(false);
  const isNameless = value.broker.trim() === '';
  const isSettled =
    value.result_kind !== '' && REQUIRED_FIELDS.every((field) => field in value.columns);
  const fields = STATEMENT_FIELDS.map((name) => ({
    name,
    label: t(`map.${name}`),
    required: REQUIRED_FIELDS.includes(name),
    hint: name === 'id' || name === 'clock' ? t(`map.${name}Hint`) : undefined,
  }));

  return (
    <Card title={t('map.title')} description={t('map.about')}>
      <CardContent className="tk:flex tk:flex-col tk:gap-5">
        <ColumnMapper
          {...{ header, sample, fields }}
          value={value.columns}
          onValueChange={(columns) => onValueChange({ ...value, columns })}
        />
        <div className="tk:grid tk:gap-4 tk:border-t tk:pt-5 tk:sm:grid-cols-2">
          <SegmentedControl
            label={t('map.kind')}
            hint={t('map.kindHint', { kind: value.result_kind })}
            options={(['net', 'gross'] as const).map((kind) => ({
              value: kind,
              label: t(`map.${kind}`),
            }))}
            value={value.result_kind}
            onValueChange={(result_kind) => onValueChange({ ...value, result_kind })}
          />
          <TextField
            label={t('map.broker')}
            autoComplete="off"
            maxLength={MAX_BROKER_LENGTH}
            error={isTried && isNameless ? t('map.brokerNeeded') : undefined}
            value={brokerName(value.broker)}
            onChange={({ target }) => onValueChange({ ...value, broker: target.value })}
          />
        </div>
        {children}
        {!isSettled && (
          <p className="tk:rounded-md tk:border tk:border-dashed tk:px-4 tk:py-6 tk:text-center tk:text-sm tk:text-muted">
            {t('map.waiting')}
          </p>
        )}
        {outline && <FirstTrades trades={outline.first} />}
      </CardContent>
      <CardFooter className="tk:justify-between">
        <output className="tk:flex-[1_1_16rem] tk:tabular-nums">
          {outline && t('map.totals', { ...outline, net: money(outline.net, { signed: true }) })}
        </output>
        <Button
          disabled={!outline}
          className="tk:max-sm:w-full"
          onClick={() => (isNameless ? setIsTried(true) : onDone())}
        >
          {t('map.use')}
        </Button>
      </CardFooter>
    </Card>
  );
}
