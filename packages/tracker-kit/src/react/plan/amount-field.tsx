import { formatsTag, hasDecimalComma, writesEnglish } from '@app/messages/formats';
import { TextField, type TextFieldProps } from '@app/ui';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { formatAmount } from '../../money.ts';
import { parseAmount } from '../../parse-amount.ts';
import { sanitizeAmount, toAsciiDigits } from '../../typed-digits.ts';
import { inEnglishWriting, swapMarks, withoutSign } from '../../typed-writing.ts';
import { t } from './messages.ts';

export interface AmountFieldProps extends Omit<TextFieldProps, 'value' | 'onChange' | 'type'> {
  /**
   * The text in the field, which may be unfinished or unreadable. It is in English writing whatever
   * the field shows, so read it with `parseAmount` and no locale.
   */
  value: string;
  /** Gets the text after each edit, and the amount as it was read after a paste or on leaving. */
  onValueChange: (value: string) => void;
}

/** Unreadable text stays as it came: stripping `-5` or `1e5` would make another number of it. */
function asRead(text: string): string {
  const read = parseAmount(text);
  return read.ok ? read.value : text;
}

/** An amount that was read or prefilled is grouped, which shows that `2.000` was two thousand. */
function asShown(text: string, isBeingTyped = false): string {
  if (isBeingTyped || writesEnglish() || !/^\d{1,30}\.\d\d$/.test(text))
    return swapMarks(text, formatsTag());
  return formatAmount(text).replace(/\p{Cf}/gu, '');
}

/**
 * Takes out the thousands marks that the field drew, and keeps what was just typed. Left in, they
 * would make 1,50 of a `1.500,00` that is cut to `1.50`.
 */
function ungroup(input: HTMLInputElement, typed: string): void {
  const marks = hasDecimalComma() ? /[^\d,]/g : /[^\d.]/g;
  const caret = input.selectionStart ?? input.value.length;
  const before = input.value.slice(0, caret - typed.length).replace(marks, '') + typed;
  input.value = before + input.value.slice(caret).replace(marks, '');
  input.setSelectionRange(before.length, before.length);
}

/** The characters of `text` that are no part of its number, other than a field's own unit. */
function leftOut(text: string, isPercent: boolean): string {
  const ownUnit = isPercent ? /[%％٪]/g : /[\p{Sc}×]/gu;
  return toAsciiDigits(isPercent ? text : withoutSign(text, formatsTag()))
    .replace(ownUnit, '')
    .replace(/[\d\p{Cf}\s.,'’٬+]/gu, '');
}

/**
 * A field for money or a percent, in the reader's writing. It takes `12,50` as well as `12.50`, and
 * never cuts a number.
 */
export function AmountField({
  value,
  onValueChange,
  onBlur,
  placeholder,
  ...props
}: AmountFieldProps): ReactElement {
  // Said aloud, because `10k` or `10%` would otherwise pass for 10.
  const [last, setLast] = useState({ value, dropped: '', isTyped: false });
  // It is about what was typed here, not about a value that the caller has put in since.
  const dropped = last.value === value ? last.dropped : '';
  const shown = asShown(value, last.isTyped && last.value === value);
  const isGrouped = shown !== swapMarks(value, formatsTag());

  function change(next: string, stray: string, isTyped = false): void {
    setLast({ value: next, dropped: stray, isTyped });
    onValueChange(next);
  }

  const type = (text: string, stray: string): void =>
    change(swapMarks(text, formatsTag()), stray, true);

  function edit({ currentTarget: input, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const { inputType = '', data, isComposing } = nativeEvent as Partial<InputEvent>;
    const key = inputType === 'insertText' && data?.length === 1 ? data : '';
    if (isGrouped && (key || inputType.startsWith('delete'))) ungroup(input, key);
    const stray = leftOut(input.value, props.endAdornment === '%');
    if (isComposing || /^(delete|history)/.test(inputType)) return type(input.value, '');
    // Anything but one typed character came whole: a paste, a drop, autofill or a phone's clipboard.
    if (!key) {
      const whole = inEnglishWriting(input.value, formatsTag());
      const read = parseAmount(whole);
      return read.ok ? change(read.value, stray) : change(whole, '', true);
    }

    const { text, caret } = sanitizeAmount(input.value, input.selectionStart ?? undefined);
    // Written here first, because React would move the caret to the end as it corrected the text.
    input.value = text;
    input.setSelectionRange(caret, caret);
    return type(text, stray || dropped);
  }

  return (
    <TextField
      numeric
      autoComplete="off"
      {...props}
      hint={dropped ? t('leftOut', { text: dropped }) : props.hint}
      placeholder={placeholder && /^[\d.]+$/.test(placeholder) ? asShown(placeholder) : placeholder}
      value={shown}
      onChange={edit}
      onBlur={(event) => {
        if (!props.readOnly && asRead(value) !== value) change(asRead(value), dropped);
        else if (last.isTyped) setLast({ ...last, isTyped: false });
        onBlur?.(event);
      }}
    />
  );
}
