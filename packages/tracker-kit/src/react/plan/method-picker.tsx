import { memo, useId, type ReactElement } from 'react';
import { settingLabel } from '../../setting-labels.ts';
import { t } from './messages.ts';
import { METHOD_CHOICES, type MethodChoice } from './method-choice.ts';

interface MethodPickerProps {
  value: MethodChoice;
  onValueChange: (choice: MethodChoice) => void;
  disabled: boolean;
}

/** Every method with a line on what it does. A narrow form has room for the chosen one's line only. */
export const MethodPicker = memo(function MethodPicker({
  value,
  onValueChange,
  disabled,
}: MethodPickerProps): ReactElement {
  const id = useId();
  return (
    <fieldset disabled={disabled} className="tk:min-w-0">
      <legend className="tk:mb-1.5 tk:text-sm tk:font-medium">{settingLabel('method')}</legend>
      {/* Equal columns, but a name too long for one takes the room that it needs. */}
      <div className="tk:flex tk:flex-wrap tk:gap-2">
        {METHOD_CHOICES.map((choice) => (
          <label
            key={choice}
            className="tk:group tk:relative tk:flex tk:min-h-11 tk:max-w-full tk:grow tk:basis-[max(5.75rem,30%)] tk:flex-col tk:justify-center tk:gap-0.5 tk:rounded-md tk:border tk:border-border-strong tk:px-1.5 tk:py-2 tk:text-center tk:outline-offset-2 tk:outline-accent tk:transition-colors tk:hover:bg-subtle tk:has-checked:border-accent tk:has-checked:bg-accent-soft tk:has-checked:ring-1 tk:has-checked:ring-accent tk:has-focus-visible:outline-2 tk:@xl:justify-start tk:@xl:px-3 tk:@xl:text-start"
          >
            <input
              type="radio"
              name={id}
              checked={choice === value}
              onChange={() => onValueChange(choice)}
              aria-labelledby={`${id}-${choice}`}
              aria-describedby={`${id}-${choice}-does`}
              className="tk:absolute tk:-inset-px tk:m-0 tk:size-[calc(100%+2px)] tk:appearance-none tk:opacity-0 tk:enabled:cursor-pointer"
            />
            <span
              id={`${id}-${choice}`}
              className="tk:text-sm tk:font-medium tk:wrap-break-word tk:group-has-checked:text-accent"
            >
              {t(`method.${choice}`)}
            </span>
            <span
              id={`${id}-${choice}-does`}
              className="tk:hidden tk:text-xs tk:text-muted tk:@xl:block"
            >
              {t(`does.${choice}`)}
            </span>
          </label>
        ))}
      </div>
      <p aria-hidden className="tk:mt-2 tk:text-xs tk:text-muted tk:@xl:hidden">
        {t(`does.${value}`)}
      </p>
    </fieldset>
  );
});
