import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';
import { controlBox, Field, type FieldProps } from './field.tsx';

export interface TextAreaProps extends FieldProps, ComponentProps<'textarea'> {}

/** Several lines of text. Other props, the ref included, go to the `<textarea>`. */
export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  'aria-describedby': describedBy,
  ...props
}: TextAreaProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error, className, id, describedBy }}>
      {(wiring) => (
        <textarea
          data-slot="textarea"
          rows={5}
          {...props}
          {...wiring}
          className={cx(
            controlBox,
            'ui:min-h-control ui:resize-y ui:px-3 ui:py-2.5 ui:placeholder:text-muted ui:disabled:opacity-50',
            'ui:[&[readonly]]:border-border ui:[&[readonly]]:bg-subtle',
          )}
        />
      )}
    </Field>
  );
}
