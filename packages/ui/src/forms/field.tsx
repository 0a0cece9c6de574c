import { cx } from 'class-variance-authority';
import { CircleAlert } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface FieldProps {
  /** Names the control, on screen and for screen readers. */
  label: string;
  /** Keeps the label for screen readers only, where the context already names the control. */
  hideLabel?: boolean;
  /** Help under the control. An error takes its place. */
  hint?: ReactNode;
  /** What is wrong with the value. Marks the control invalid and is read out when it appears. */
  error?: string;
  /** Goes on the wrapper of label, control and message. */
  className?: string;
}

interface Wiring {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

interface FieldFrameProps extends FieldProps {
  id?: string;
  describedBy?: string;
  children: (wiring: Wiring) => ReactNode;
}

/** The box that every control is drawn in. It takes its state from the `Field` around it. */
export const controlBox = cx(
  'ui:w-full ui:min-w-0 ui:rounded-md ui:border ui:border-control ui:bg-raised ui:text-input ui:text-text ui:transition-colors',
  'ui:group-data-invalid/field:border-loss',
  'ui:outline-accent ui:-outline-offset-1 ui:group-data-invalid/field:outline-loss',
);

export const fieldLabel = 'ui:w-fit ui:text-sm ui:font-medium ui:wrap-anywhere ui:text-text';

/** Lays out a label, a control and its message, and ties them together for screen readers. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  describedBy,
  children,
}: FieldFrameProps): ReactElement {
  const ownId = useId();
  const controlId = id ?? ownId;
  const messageId = `${ownId}-message`;
  return (
    <div
      data-slot="field"
      data-invalid={error ? '' : undefined}
      className={cx(
        'ui:group/field ui:relative ui:flex ui:min-w-0 ui:flex-col ui:gap-1.5',
        className,
      )}
    >
      <label htmlFor={controlId} className={hideLabel ? 'ui:sr-only' : fieldLabel}>
        {label}
      </label>
      {children({
        id: controlId,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': cx(describedBy, Boolean(error || hint) && messageId) || undefined,
      })}
      <FieldMessage id={messageId} hint={hint} error={error} />
    </div>
  );
}

export function FieldMessage({
  id,
  hint,
  error,
}: Pick<FieldProps, 'hint' | 'error'> & { id: string }): ReactNode {
  if (error) {
    return (
      <p
        key="error"
        id={id}
        role="alert"
        className="ui:flex ui:gap-1.5 ui:text-xs ui:wrap-anywhere ui:text-loss"
      >
        <CircleAlert className="ui:mt-px ui:size-3.5 ui:shrink-0" />
        <span>{error}</span>
      </p>
    );
  }
  return hint ? (
    <p id={id} className="ui:text-xs ui:wrap-anywhere ui:text-muted">
      {ownText(hint)}
    </p>
  ) : null;
}
