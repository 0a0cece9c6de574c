import { Select, TextField } from '@app/ui';
import { memo, type ReactElement } from 'react';
import { MODE_NAMES } from '../../modes.ts';
import { settingLabel } from '../../setting-labels.ts';
import { DEFAULT_STAKE_STEP, type Method } from '../../settings.ts';
import { AmountField } from './amount-field.tsx';
import { useCurrencySign } from './currency-sign.ts';
import { t } from './messages.ts';
import type { FieldName } from './method-choice.ts';
import { modeName } from './mode-name.ts';

interface PlanFieldProps {
  name: FieldName;
  value: string;
  error: string | undefined;
  method: Method;
  /** For the target: whether it is a share of the balance. */
  isPercent: boolean;
  /** For the trades of a session: the mode's number, which holds while the field is empty. */
  modeSteps: string | undefined;
  locked: boolean;
  onEdit: (name: FieldName, value: string) => void;
  /** Gets the field on each keystroke, and null once it is left. */
  onTyping: (name: FieldName | null) => void;
}

/** One input of the plan, with its plain meaning. Memoised, so a keystroke draws one field. */
export const PlanField = memo(function PlanField({
  name,
  value,
  error,
  method,
  isPercent,
  modeSteps,
  locked,
  onEdit,
  onTyping,
}: PlanFieldProps): ReactElement {
  const sign = useCurrencySign();
  const field = { label: settingLabel(name), hint: t(`hint.${name}`, { method }), value, error };
  const typed = { readOnly: locked, onInput: () => onTyping(name), onBlur: () => onTyping(null) };
  const edit = (next: string): void => onEdit(name, next);

  if (name === 'mode' || name === 'target_type') {
    const modes = MODE_NAMES.map((mode) => ({ value: mode, label: modeName(mode) }));
    const units = [
      { value: '$', label: sign },
      { value: '%', label: '%' },
    ];
    const options = name === 'mode' ? modes : units;
    return locked ? (
      <TextField {...field} value={value === '$' ? sign : modeName(value)} readOnly />
    ) : (
      <Select {...field} placeholder={t('select')} options={options} onValueChange={edit} />
    );
  }

  if (name === 'max_steps' || name === 'wins_needed') {
    return (
      <TextField
        {...field}
        {...typed}
        numeric
        inputMode="numeric"
        autoComplete="off"
        placeholder={modeSteps}
        onChange={(event) => edit(event.target.value)}
      />
    );
  }

  const placeholders: Partial<Record<FieldName, string>> = {
    stop_loss: t(locked ? 'none' : 'optional'),
    stake_step: DEFAULT_STAKE_STEP,
  };
  const unit =
    isPercent || name === 'mode_perc' || name === 'broker_percent'
      ? { endAdornment: '%' }
      : { startAdornment: name === 'm_multiplier' ? '×' : sign };
  return (
    <AmountField
      {...field}
      {...typed}
      {...unit}
      placeholder={placeholders[name]}
      onValueChange={edit}
    />
  );
});
