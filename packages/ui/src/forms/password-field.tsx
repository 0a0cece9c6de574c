import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { TextField, type TextFieldProps } from './text-field.tsx';

export interface PasswordFieldProps extends Omit<
  TextFieldProps,
  'type' | 'endAdornment' | 'numeric'
> {
  /** What the toggle calls the secret, as in "Show password". */
  secretName?: string;
}

/** A secret, with a button that shows and hides it. Set `autoComplete` for password managers. */
export function PasswordField({
  secretName = 'password',
  ...props
}: PasswordFieldProps): ReactElement {
  const [shown, setShown] = useState(false);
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
          aria-label={`${shown ? 'Hide' : 'Show'} ${secretName}`}
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff /> : <Eye />}
        </Button>
      }
    />
  );
}
