import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';
import { controlBox, Field, type FieldProps } from './field.tsx';

export interface TextFieldProps extends FieldProps, Omit<ComponentProps<'input'>, 'children'> {
  /** A unit or an icon before the text. */
  startAdornment?: ReactNode;
  /** A unit, an icon or an `icon-sm` button after the text. */
  endAdornment?: ReactNode;
  /** For figures: tabular, right-aligned, and a decimal keyboard on phones. */
  numeric?: boolean;
}

const adornment = 'ui:flex ui:shrink-0 ui:items-center ui:text-muted ui:[&>svg]:size-4';

// Safari on a phone centres a time, and gives an empty one no height.
const time =
  'ui:appearance-none ui:content-center ui:tabular-nums ui:[&::-webkit-date-and-time-value]:text-start';

/** One line of text, or with `type="time"` a time of day as `HH:mm`. Other props, the ref included, go to the `<input>`. */
export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  startAdornment,
  endAdornment,
  numeric = false,
  'aria-describedby': describedBy,
  ...props
}: TextFieldProps): ReactElement {
  // In a right-to-left field, a half-typed `12.` or `ana@` would be drawn as `.12` or `@ana`.
  const isLeftToRight = numeric || /^(email|url|tel)$/.test(props.inputMode ?? props.type ?? '');
  return (
    <Field {...{ label, hideLabel, hint, error, className, id, describedBy }}>
      {(wiring) => (
        <div
          className={cx(
            controlBox,
            'ui:flex ui:h-control ui:has-[input:focus-visible]:outline-2 ui:has-[input:disabled]:opacity-50',
            'ui:has-[input[readonly]]:border-border ui:has-[input[readonly]]:bg-subtle',
          )}
        >
          {startAdornment && (
            <span className={cx(adornment, 'ui:ps-3')}>{ownText(startAdornment)}</span>
          )}
          <input
            data-slot="input"
            inputMode={numeric ? 'decimal' : undefined}
            {...props}
            {...wiring}
            className={cx(
              'ui:-my-px ui:w-full ui:min-w-0 ui:rounded-md ui:text-ellipsis ui:outline-none ui:placeholder:text-muted',
              startAdornment ? 'ui:ps-2' : 'ui:ps-3',
              endAdornment ? 'ui:pe-1.5' : 'ui:pe-3',
              numeric && 'ui:text-end ui:tabular-nums',
              isLeftToRight && 'ui:rtl:px-2.5 ui:rtl:[direction:ltr]',
              isLeftToRight && (numeric ? 'ui:rtl:text-start' : 'ui:rtl:text-end'),
              props.type === 'time' && time,
            )}
          />
          {endAdornment && (
            <span className={cx(adornment, 'ui:pe-3 ui:has-[button]:pe-0 ui:md:has-[button]:pe-1')}>
              {ownText(endAdornment)}
            </span>
          )}
        </div>
      )}
    </Field>
  );
}
