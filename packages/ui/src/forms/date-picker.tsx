import { formatPlainDate } from '@app/messages/formats';
import * as Popover from '@radix-ui/react-popover';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { CalendarDays } from 'lucide-react';
import { lazy, Suspense, useId, type ReactElement, type ReactNode, type Ref } from 'react';
import { Spinner } from '../feedback/spinner.tsx';
import { t } from './messages.ts';
import { floatingPanel } from '../overlays/floating-styles.ts';
import { ownText } from '../text/own-text.tsx';
import { controlBox, Field, type FieldProps } from './field.tsx';
import type { MayOwnValue } from './own-value.ts';

function Unavailable(): ReactElement {
  return (
    <p role="alert" className="ui:max-w-64 ui:p-2">
      {t('calendarFailed')}
    </p>
  );
}

// Losing the network must not take the whole page, and what was typed in it, to an error screen.
const Calendar = lazy(() =>
  import('./calendar.tsx').then(
    (loaded) => ({ default: loaded.Calendar }),
    () => ({ default: Unavailable }),
  ),
);

export interface DatePickerProps extends FieldProps {
  /** A calendar day written `Y-m-d`, or `''` for none. It never passes through UTC. */
  value: string;
  /** Gets the day that was picked, written `Y-m-d`. */
  onValueChange: (value: string) => void;
  /** Whether the calendar is open, when the caller holds that state. */
  open?: boolean;
  /** Whether it starts open, when it holds its own state. */
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Shown while no day is chosen. */
  placeholder?: string;
  /** The first day that can be picked, `Y-m-d`. */
  min?: string;
  /** The last day that can be picked, `Y-m-d`. */
  max?: string;
  /** Shown in place of a chosen day's digits, such as "Mon 18 May". */
  children?: ReactNode;
  disabled?: boolean;
  id?: string;
  ref?: Ref<HTMLButtonElement>;
}

/** Picks one calendar day. Weeks start on Sunday. The calendar's code loads on first opening. */
export function DatePicker({
  value: valueProp,
  defaultValue = '',
  onValueChange,
  placeholder = t('selectDate'),
  open: openProp,
  defaultOpen = false,
  onOpenChange,
  min,
  max,
  disabled,
  ref,
  children,
  ...field
}: MayOwnValue<DatePickerProps>): ReactElement {
  const [value, setValue] = useControllableState({
    prop: valueProp,
    defaultProp: defaultValue,
    onChange: onValueChange,
    caller: 'DatePicker',
  });
  const [open, setOpen] = useControllableState({
    prop: openProp,
    defaultProp: defaultOpen,
    onChange: onOpenChange,
    caller: 'DatePicker',
  });
  const valueId = useId();

  function pick(day: string): void {
    setOpen(false);
    setValue(day);
  }

  return (
    <Field {...field} describedBy={valueId}>
      {(wiring) => (
        <Popover.Root open={open} onOpenChange={setOpen}>
          <Popover.Trigger
            data-slot="date-picker"
            {...wiring}
            ref={ref}
            disabled={disabled}
            className={cx(
              controlBox,
              'ui:flex ui:min-h-control ui:items-center ui:justify-between ui:gap-2 ui:px-3 ui:py-0.5 ui:text-start ui:disabled:opacity-50',
            )}
          >
            <span
              id={valueId}
              translate={value ? 'no' : undefined}
              className={cx('ui:min-w-0 ui:wrap-break-word', !value && 'ui:text-muted')}
            >
              {value ? ownText(children ?? formatPlainDate(value)) : placeholder}
            </span>
            <CalendarDays className="ui:size-4 ui:shrink-0 ui:text-muted" />
          </Popover.Trigger>
          <Popover.Portal>
            <Popover.Content
              align="start"
              sideOffset={4}
              collisionPadding={8}
              aria-label={field.label}
              className={cx(
                floatingPanel,
                'ui:max-h-(--radix-popover-content-available-height) ui:overflow-y-auto ui:p-2',
              )}
            >
              <Suspense
                fallback={
                  <Spinner
                    label={t('loadingCalendar')}
                    className="ui:h-[calc(7*var(--so-control-height)+2rem)] ui:w-[calc(7*var(--so-control-height))] ui:text-muted"
                  />
                }
              >
                <Calendar value={value} min={min} max={max} onPick={pick} />
              </Suspense>
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </Field>
  );
}
