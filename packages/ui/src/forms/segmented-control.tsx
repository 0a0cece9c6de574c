import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { useId, type ReactElement, type ReactNode } from 'react';
import { fieldLabel, FieldMessage, type FieldProps } from './field.tsx';

export interface SegmentedOption<Value extends string = string> {
  value: Value;
  label: string;
  /** Stands before the label. */
  icon?: ReactNode;
  /** Its colour while chosen. The label must carry the meaning without it. */
  tone?: 'accent' | 'gain' | 'loss';
  disabled?: boolean;
}

export interface SegmentedControlProps<Value extends string = string> extends FieldProps {
  /** Two to five choices, in order. */
  options: readonly SegmentedOption<Value>[];
  /** The choice, when the caller holds that state. `''` is none. */
  value?: NoInfer<Value> | '';
  /** The first choice, when it holds its own state. */
  defaultValue?: NoInfer<Value>;
  /** Called when a person picks another option. */
  onValueChange?: (value: Value) => void;
  /** Submits the value with a form. */
  name?: string;
  disabled?: boolean;
}

const segment = cx(
  'ui:relative ui:-m-px ui:flex ui:min-h-control ui:min-w-control ui:flex-auto ui:items-center ui:justify-center ui:gap-1.5 ui:rounded-md ui:border ui:border-transparent ui:px-2.5 ui:py-1',
  'ui:text-center ui:text-sm ui:font-medium ui:wrap-anywhere ui:text-muted ui:transition-colors ui:select-none ui:[&>svg]:size-4 ui:[&>svg]:shrink-0',
  'ui:not-has-checked:hover:text-text ui:has-checked:border-current ui:has-disabled:opacity-50',
);

const whenChosen = {
  accent: 'ui:has-checked:bg-accent-soft ui:has-checked:text-accent',
  gain: 'ui:has-checked:bg-gain-soft ui:has-checked:text-gain',
  loss: 'ui:has-checked:bg-loss-soft ui:has-checked:text-loss',
};

/** One of a few choices, all in view. They are radio buttons, so the arrow keys move among them. */
export function SegmentedControl<Value extends string = string>({
  label,
  hideLabel,
  hint,
  error,
  className,
  options,
  value,
  defaultValue,
  onValueChange,
  name,
  disabled,
}: SegmentedControlProps<Value>): ReactElement {
  const id = useId();
  const [chosen, choose] = useControllableState<Value | ''>({
    prop: value,
    defaultProp: defaultValue ?? '',
    onChange: (next) => onValueChange?.(next as Value),
    caller: 'SegmentedControl',
  });
  return (
    <div
      data-slot="segmented-control"
      className={cx('ui:relative ui:flex ui:min-w-0 ui:flex-col ui:gap-1.5', className)}
    >
      <span id={`${id}-label`} className={hideLabel ? 'ui:sr-only' : fieldLabel}>
        {label}
      </span>
      <div
        role="radiogroup"
        aria-labelledby={`${id}-label`}
        aria-invalid={error ? true : undefined}
        aria-describedby={error || hint ? `${id}-message` : undefined}
        className="ui:flex ui:flex-wrap ui:gap-px ui:rounded-md ui:border ui:border-control ui:bg-raised ui:aria-invalid:border-loss"
      >
        {options.map((option) => (
          <label key={option.value} className={cx(segment, whenChosen[option.tone ?? 'accent'])}>
            <input
              type="radio"
              name={name ?? id}
              value={option.value}
              checked={option.value === chosen}
              disabled={disabled || option.disabled}
              className="ui:absolute ui:-inset-px ui:size-[calc(100%+2px)] ui:appearance-none ui:rounded-md ui:enabled:cursor-pointer"
              onChange={() => choose(option.value)}
            />
            {option.icon}
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      <FieldMessage id={`${id}-message`} hint={hint} error={error} />
    </div>
  );
}
