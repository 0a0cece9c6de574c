import { SegmentedControl, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { AmountField } from '../../plan/amount-field.tsx';
import { t as markText } from '../marks/messages.ts';
import { AssetPicker } from '../trade/asset-picker.tsx';
import { CASH_KINDS, familyOf, TRADE_KINDS, type FormErrors, type MarkForm } from './mark-form.ts';
import { t } from './messages.ts';

interface MarkFieldsProps {
  form: MarkForm;
  errors: FormErrors;
  assets: readonly string[];
  /** False when the way into the form has already said what kind of mark it is. */
  asksKind: boolean;
  onChange: (fields: Partial<MarkForm>) => void;
}

const TONES = { complete: 'gain', loss: 'loss', tie: 'accent', closed: 'accent' } as const;

/** The fields that a mark of this kind has. */
export function MarkFields({
  form,
  errors,
  assets,
  asksKind,
  onChange,
}: MarkFieldsProps): ReactElement {
  const family = familyOf(form.kind);
  const amountField = (name: 'stake' | 'payout' | 'returned' | 'amount'): ReactElement => (
    <AmountField
      label={t(name)}
      className={name === 'returned' ? 'tk:basis-full' : 'tk:flex-1 tk:basis-28'}
      endAdornment={name === 'payout' ? '%' : undefined}
      hint={name === 'returned' ? t('returnedHint') : undefined}
      value={form[name]}
      error={errors[name]}
      onValueChange={(typed) => onChange({ [name]: typed })}
    />
  );
  return (
    <div className="tk:flex tk:flex-wrap tk:gap-3">
      {asksKind && family !== 'exit' && (
        <SegmentedControl<MarkForm['kind']>
          hideLabel
          label={t(family === 'trade' ? 'result' : 'kind')}
          className="tk:basis-full"
          options={
            family === 'trade'
              ? TRADE_KINDS.map((value) => ({ value, label: markText(value), tone: TONES[value] }))
              : CASH_KINDS.map((value) => ({ value, label: markText(value) }))
          }
          value={form.kind}
          onValueChange={(kind) => onChange({ kind })}
        />
      )}
      {form.kind === 'closed' && amountField('returned')}
      {family === 'cash' && amountField('amount')}
      {family === 'trade' && amountField('stake')}
      {family === 'trade' && amountField('payout')}
      <TextField
        type="datetime-local"
        step={1}
        label={t('time')}
        className="tk:basis-full"
        value={form.time}
        error={errors.time}
        onChange={(event) => onChange({ time: event.target.value })}
      />
      {family === 'trade' && (
        <AssetPicker
          className="tk:min-w-0 tk:basis-full"
          recent={assets}
          asset={form.asset}
          onAssetChange={(asset) => onChange({ asset })}
          direction={form.direction}
          onDirectionChange={(direction) => onChange({ direction })}
        />
      )}
    </div>
  );
}
