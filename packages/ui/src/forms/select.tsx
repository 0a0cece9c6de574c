import * as Primitive from '@radix-ui/react-select';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { Check, ChevronDown } from 'lucide-react';
import type { FocusEventHandler, ReactElement, Ref } from 'react';
import { floatingPanel, floatingRow } from '../overlays/floating-styles.ts';
import { controlBox, Field, type FieldProps } from './field.tsx';
import type { MayOwnValue } from './own-value.ts';

export interface SelectOption<Value extends string = string> {
  /** Never empty: an empty value means that nothing is chosen. */
  value: Value;
  label: string;
  /** A quiet note at the end of its row, in the open list only. */
  detail?: string;
  disabled?: boolean;
}

export interface SelectProps<Value extends string = string> extends FieldProps {
  /** The choices, in order. */
  options: readonly SelectOption<Value>[];
  /** The chosen value. One that is not among the options, such as `''`, shows the placeholder. */
  value: string;
  /** Called when a person picks another option, and never when code sets `value` or resets a form. */
  onValueChange: (value: Value) => void;
  /** Whether the list is open, when the caller holds that state. */
  open?: boolean;
  /** Whether it starts open, when it holds its own state. */
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Shown while nothing is chosen. */
  placeholder?: string;
  /** Submits the value with a form. */
  name?: string;
  disabled?: boolean;
  id?: string;
  onBlur?: FocusEventHandler<HTMLButtonElement>;
  ref?: Ref<HTMLButtonElement>;
}

/** One choice from a short list. For a list of actions, use `Menu`. */
export function Select<Value extends string = string>({
  options,
  value: valueProp,
  defaultValue = '',
  onValueChange,
  open,
  defaultOpen,
  onOpenChange,
  placeholder,
  name,
  disabled,
  onBlur,
  ref,
  ...field
}: MayOwnValue<SelectProps<Value>>): ReactElement {
  const [value, setValue] = useControllableState({
    prop: valueProp,
    defaultProp: defaultValue,
    onChange: (next) => onValueChange?.(next as Value),
    caller: 'Select',
  });
  const chosen = options.find((option) => option.value === value);

  function choose(next: string): void {
    const option = options.find((candidate) => candidate.value === next);
    if (option) setValue(option.value);
  }

  return (
    <Field {...field}>
      {(wiring) => (
        // Radix reports a form's reset as a change. Naming an owner that is no form detaches it, and
        // the hidden input submits the value instead.
        <Primitive.Root
          value={chosen?.value ?? ''}
          onValueChange={choose}
          {...{ open, defaultOpen, onOpenChange }}
          disabled={disabled}
          form={wiring.id}
        >
          <Primitive.Trigger
            data-slot="select"
            {...wiring}
            ref={ref}
            onBlur={onBlur}
            className={cx(
              controlBox,
              'ui:flex ui:min-h-control ui:items-center ui:justify-between ui:gap-2 ui:px-3 ui:py-0.5 ui:text-start ui:disabled:opacity-50 ui:data-placeholder:text-muted',
            )}
          >
            <span className="ui:min-w-0 ui:wrap-break-word ui:whitespace-normal">
              {/* Radix swaps the two as bare text, which a translated page cannot follow. */}
              <Primitive.Value placeholder={<span>{placeholder}</span>}>
                <span>{chosen?.label}</span>
              </Primitive.Value>
            </span>
            <ChevronDown className="ui:size-4 ui:shrink-0 ui:text-muted" />
          </Primitive.Trigger>
          {name && <input type="hidden" name={name} value={value} disabled={disabled} />}
          <Primitive.Portal>
            <Primitive.Content
              position="popper"
              sideOffset={4}
              collisionPadding={8}
              aria-label={field.label}
              className={cx(
                floatingPanel,
                'ui:max-h-(--radix-select-content-available-height) ui:max-w-(--radix-select-content-available-width)',
                'ui:min-w-(--radix-select-trigger-width) ui:overflow-hidden',
              )}
            >
              <Primitive.Viewport className="ui:p-1">
                {options.map((option) => (
                  <Primitive.Item
                    key={option.value}
                    value={option.value}
                    disabled={option.disabled}
                    aria-description={option.detail}
                    className={cx(floatingRow, 'ui:justify-between')}
                  >
                    <Primitive.ItemText>{option.label}</Primitive.ItemText>
                    {option.detail && (
                      <span className="ui:ms-auto ui:ps-4 ui:text-muted ui:tabular-nums">
                        {option.detail}
                      </span>
                    )}
                    <Check
                      className={cx(
                        'ui:size-4 ui:shrink-0 ui:text-accent',
                        option !== chosen && 'ui:invisible',
                      )}
                    />
                  </Primitive.Item>
                ))}
              </Primitive.Viewport>
            </Primitive.Content>
          </Primitive.Portal>
        </Primitive.Root>
      )}
    </Field>
  );
}
