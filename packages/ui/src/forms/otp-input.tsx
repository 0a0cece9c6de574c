import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { OTPInput, REGEXP_ONLY_DIGITS } from 'input-otp';
import {
  useRef,
  type FocusEventHandler,
  type InputEvent,
  type ReactElement,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { Field, type FieldProps } from './field.tsx';
import type { MayOwnValue } from './own-value.ts';

export interface OtpInputProps extends FieldProps {
  /** The digits entered so far. */
  value: string;
  /** Gets digits only, whatever was typed, pasted or filled in. */
  onValueChange: (value: string) => void;
  /** Called when the last box is filled. */
  onComplete?: (value: string) => void;
  /** The number of digits. */
  length?: number;
  name?: string;
  disabled?: boolean;
  id?: string;
  onBlur?: FocusEventHandler<HTMLInputElement>;
  ref?: Ref<HTMLInputElement>;
}

/** Unicode lays out every script's digits in runs of ten, from zero. */
function valueOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((code - zero) % 10);
}

const digitsOf = (text: string): string =>
  (text.normalize('NFKC').match(/\p{Nd}/gu) ?? []).map(valueOf).join('');

/** Runs before the pattern, which would refuse autofill's spaces and a keyboard's own digits. */
function cleanUp(input: HTMLInputElement, length: number): void {
  const { value: text, selectionStart, selectionEnd } = input;
  const digits = digitsOf(text);
  if (digits === text || (digits.length !== length && digits.length !== text.length)) return;
  input.value = digits;
  input.setSelectionRange(selectionStart, selectionEnd);
}

/** A one-time code. It looks like several boxes but is one input, so paste and autofill fill all. */
export function OtpInput({
  value: valueProp,
  defaultValue = '',
  onValueChange,
  onComplete,
  length = 6,
  name,
  disabled,
  onBlur,
  ref,
  ...field
}: MayOwnValue<OtpInputProps>): ReactElement {
  const [value, setValue] = useControllableState({
    prop: valueProp,
    defaultProp: defaultValue,
    onChange: onValueChange,
    caller: 'OtpInput',
  });

  function takeWholeCode(event: SyntheticEvent, text: string): void {
    const digits = digitsOf(text);
    if (digits.length !== length) return;
    event.preventDefault();
    event.stopPropagation();
    setValue(digits);
  }

  /** The last box is only reached by typing over the others when the one before it just was. */
  const isTypingOver = useRef(false);

  /** A digit typed after a whole code begins a new one. It would otherwise replace only the last. */
  function startOver(event: InputEvent<HTMLInputElement>): void {
    const [digit, at] = [digitsOf(event.data), event.currentTarget.selectionStart ?? 0];
    if (digit.length !== 1) return;
    const isNew = value.length === length && at >= length - 1 && !isTypingOver.current;
    isTypingOver.current = value.length === length && at === length - 2;
    if (!isNew) return;
    event.preventDefault();
    setValue(digit);
  }

  return (
    <Field {...field}>
      {(wiring) => (
        <OTPInput
          {...wiring}
          {...{ value, onComplete, name, disabled, onBlur, ref }}
          onChange={setValue}
          maxLength={length}
          pattern={REGEXP_ONLY_DIGITS}
          pasteTransformer={digitsOf}
          pushPasswordManagerStrategy="none"
          // A phone keyboard inserts a suggested "123 456" as typing, which `maxLength` would cut.
          onBeforeInput={(event) => {
            takeWholeCode(event, event.data);
            startOver(event);
          }}
          // Pasted over an old code, a new one would otherwise replace only the last digit.
          onPasteCapture={(event) => takeWholeCode(event, event.clipboardData.getData('text'))}
          onInput={(event) => cleanUp(event.currentTarget, length)}
          containerClassName="ui:flex ui:gap-2 ui:[direction:ltr] ui:has-disabled:opacity-50"
          render={({ slots }) =>
            slots.map((slot, index) => (
              <div
                key={index}
                aria-hidden
                data-slot="otp-box"
                className={cx(
                  'ui:grid ui:h-13 ui:min-w-0 ui:flex-1 ui:place-items-center ui:rounded-md ui:border ui:bg-raised ui:text-xl ui:font-semibold ui:text-text ui:tabular-nums',
                  field.error
                    ? 'ui:border-loss ui:outline-loss'
                    : 'ui:border-control ui:outline-accent',
                  slot.isActive && 'ui:outline-2 ui:-outline-offset-1',
                )}
              >
                {slot.char && <span translate="no">{slot.char}</span>}
                {slot.hasFakeCaret && <span className="ui:h-6 ui:w-px ui:bg-text" />}
              </div>
            ))
          }
        />
      )}
    </Field>
  );
}
