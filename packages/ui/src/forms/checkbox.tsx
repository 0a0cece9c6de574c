import { cx } from 'class-variance-authority';
import { useId, type ComponentProps, type ReactElement } from 'react';
import { FieldMessage, type FieldProps } from './field.tsx';

export interface CheckboxProps
  extends Omit<FieldProps, 'hideLabel'>, Omit<ComponentProps<'input'>, 'type' | 'children'> {}

/** A yes or no. Other props, the ref included, go to the `<input>`. */
export function Checkbox({
  label,
  hint,
  error,
  className,
  'aria-describedby': describedBy,
  ...props
}: CheckboxProps): ReactElement {
  const messageId = useId();
  const hasMessage = Boolean(error || hint);
  return (
    <div data-slot="checkbox" className={cx('ui:min-w-0', className)}>
      <label className="ui:flex ui:min-h-control-sm ui:w-fit ui:items-center ui:gap-2.5 ui:text-sm ui:font-medium ui:wrap-anywhere ui:text-text ui:has-disabled:opacity-50">
        <input
          {...props}
          type="checkbox"
          aria-invalid={error ? true : undefined}
          aria-describedby={cx(describedBy, hasMessage && messageId) || undefined}
          className="ui:size-4.5 ui:shrink-0 ui:accent-accent-solid"
        />
        <span>{label}</span>
      </label>
      {hasMessage && (
        <div className="ui:-mt-1 ui:ps-7 ui:max-md:-mt-2">
          <FieldMessage id={messageId} hint={hint} error={error} />
        </div>
      )}
    </div>
  );
}
