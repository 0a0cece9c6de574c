import { amountMessage, parseAmount } from '@app/tracker-kit';
import { AmountField } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import {
  useController,
  type Control,
  type FieldPathByValue,
  type FieldValues,
} from 'react-hook-form';

interface MoneyFieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  label: string;
  currency: string;
  hint?: string;
  readOnly?: boolean;
}

export function MoneyField<Values extends FieldValues>({
  control,
  name,
  currency,
  ...props
}: MoneyFieldProps<Values>): ReactElement {
  function validate(typed: string): true | string {
    const read = parseAmount(typed);
    return read.ok || amountMessage(props.label, read.reason);
  }
  const { field, fieldState } = useController({ control, name, rules: { validate } });
  const { onChange, ...wiring } = field;
  return (
    <AmountField
      {...props}
      {...wiring}
      onValueChange={onChange}
      endAdornment={currency.toUpperCase()}
      error={fieldState.error?.message}
    />
  );
}
