import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from '../messages.ts';
import { TextField, type TextFieldProps } from './text-field.tsx';

export interface PasswordFieldProps extends Omit<
  TextFieldProps,
  'type' | 'endAdornment' | 'numeric'
> {
  /** What the toggle calls the secret, as in "Show password". */
  secretName?: string;
  /** Whether the secret can be read, when the caller holds that state. */
  shown?: boolean;
  /** Whether it starts so, when it holds its own state. */
  defaultShown?: boolean;
  onShownChange?: (shown: boolean) => void;
}

/** A secret, with a button that shows and hides it. Set `autoComplete` for password managers. */
export function PasswordField({
  secretName,
  shown: shownProp,
  defaultShown = false,
  onShownChange,
  ...props
}: PasswordFieldProps): ReactElement {
  const [shown, setShown] = useControllableState({
    prop: shownProp,
    defaultProp: defaultShown,
    onChange: onShownChange,
    caller: 'PasswordField',
  });
  const toggleLabel =
    secretName === undefined
      ? t(shown ? 'hidePassword' : 'showPassword')
      : t(shown ? 'hideSecret' : 'showSecret', { name: secretName });
  return (
    <TextField
      autoCapitalize="none"
      autoCorrect="off"
      // A spell checker may send a shown password to its vendor.
      spellCheck={false}
      {...props}
      type={shown ? 'text' : 'password'}
      endAdornment={
        <Button
          variant="ghost"
          size="icon-sm"
          className="ui:bg-clip-padding"
          disabled={props.disabled}
          aria-label={toggleLabel}
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff /> : <Eye />}
        </Button>
      }
    />
  );
}
