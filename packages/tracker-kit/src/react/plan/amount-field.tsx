import { TextField, type TextFieldProps } from '@app/ui';
import type { ChangeEvent, ReactElement } from 'react';
import { parseAmount } from '../../parse-amount.ts';
import { sanitizeAmount } from '../../typed-digits.ts';

export interface AmountFieldProps extends Omit<TextFieldProps, 'value' | 'onChange' | 'type'> {
  /** The text in the field, which may be unfinished or unreadable. Read it with `parseAmount`. */
  value: string;
  /** Gets the text after each edit, and the amount as it was read after a paste or on leaving. */
  onValueChange: (value: string) => void;
}

/** Unreadable text stays as it came: stripping `-5` or `1e5` would make another number of it. */
function asRead(text: string): string {
  const read = parseAmount(text);
  return read.ok ? read.value : text;
}

/** A field for money or a percent. It takes `12,50` as well as `12.50`, and never cuts a number. */
export function AmountField({
  value,
  onValueChange,
  onBlur,
  ...props
}: AmountFieldProps): ReactElement {
  function edit({ currentTarget: input, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const { inputType = '', data, isComposing } = nativeEvent as Partial<InputEvent>;
    if (isComposing || /^(delete|history)/.test(inputType)) return onValueChange(input.value);
    // Anything but one typed character came whole: a paste, a drop, autofill or a phone's clipboard.
    if (inputType !== 'insertText' || data?.length !== 1) return onValueChange(asRead(input.value));

    const { text, caret } = sanitizeAmount(input.value, input.selectionStart ?? undefined);
    // Written here first, because React would move the caret to the end as it corrected the text.
    input.value = text;
    input.setSelectionRange(caret, caret);
    return onValueChange(text);
  }

  return (
    <TextField
      numeric
      autoComplete="off"
      {...props}
      value={value}
      onChange={edit}
      onBlur={(event) => {
        if (!props.readOnly && asRead(value) !== value) onValueChange(asRead(value));
        onBlur?.(event);
      }}
    />
  );
}
