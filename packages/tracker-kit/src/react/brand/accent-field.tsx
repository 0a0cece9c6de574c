import { TextField } from '@app/ui';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { useState, type CSSProperties, type ReactElement, type Ref } from 'react';
import { accentColours, readAccent, type AccentColours } from '../../brand/accent.ts';
import { t } from './messages.ts';

export interface AccentFieldProps {
  /** A hex colour as typed, when the caller holds that state. Empty is the default accent. */
  value?: string;
  /** The first colour, when it holds its own state. */
  defaultValue?: string;
  /** Called on each edit. */
  onValueChange?: (value: string) => void;
  /** What is wrong with it. */
  error?: string;
  /** The text box. */
  ref?: Ref<HTMLInputElement>;
}

/** Where the picker opens while no colour is set. */
const FIRST_PICK = '#3f3fbd';

function Sample({
  theme,
  colours,
}: {
  theme: 'light' | 'dark';
  colours: AccentColours;
}): ReactElement {
  const style = {
    '--so-accent': colours.accent,
    '--so-accent-solid': colours.solid,
    '--so-accent-soft': colours.soft,
    '--so-on-accent': colours.onAccent,
  } as CSSProperties;
  return (
    <figure
      aria-label={t(theme)}
      style={style}
      className={`${theme} tk:flex tk:flex-wrap tk:items-center tk:gap-3 tk:rounded-lg tk:border tk:bg-surface tk:p-4 tk:text-sm tk:font-medium`}
    >
      <span className="tk:rounded-md tk:bg-accent-solid tk:px-4 tk:py-2 tk:text-on-accent">
        {t('button')}
      </span>
      <span className="tk:rounded-full tk:bg-accent-soft tk:px-2.5 tk:py-0.5 tk:text-accent">
        {t('badge')}
      </span>
      <span className="tk:text-accent tk:underline">{t('link')}</span>
    </figure>
  );
}

/** An accent colour, typed or picked, and what each theme makes of it. */
export function AccentField({
  value,
  defaultValue = '',
  onValueChange,
  error,
  ref,
}: AccentFieldProps): ReactElement {
  const [typed, setTyped] = useControllableState({
    prop: value,
    defaultProp: defaultValue,
    onChange: onValueChange,
    caller: 'AccentField',
  });
  // A half-typed colour leaves the samples as they were.
  const read = typed.trim() ? readAccent(typed) : FIRST_PICK;
  const [colour, setColour] = useState(read ?? FIRST_PICK);
  if (read && read !== colour) setColour(read);
  const themes = accentColours(colour);
  return (
    <div data-slot="accent-field" className="tk:flex tk:flex-col tk:gap-4">
      <div className="tk:flex tk:items-start tk:gap-3">
        <TextField
          ref={ref}
          label={t('label')}
          hint={t('hint')}
          error={error}
          placeholder={FIRST_PICK}
          autoCapitalize="off"
          spellCheck={false}
          className="tk:min-w-0 tk:flex-1"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <input
          type="color"
          aria-label={t('pick')}
          value={colour}
          className="tk:mt-6.5 tk:h-control tk:w-14 tk:shrink-0 tk:cursor-pointer tk:rounded-md tk:border tk:border-control tk:bg-raised tk:p-1"
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <div className="tk:grid tk:grid-cols-1 tk:gap-3 tk:sm:grid-cols-2">
        <Sample theme="light" colours={themes.light} />
        <Sample theme="dark" colours={themes.dark} />
      </div>
    </div>
  );
}
