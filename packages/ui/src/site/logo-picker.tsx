import { ImageUp } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { Logo, type LogoProps } from '../display/logo.tsx';
import { Alert } from '../feedback/alert.tsx';
import { t } from './messages.ts';

export interface LogoPickerProps extends Pick<LogoProps, 'name' | 'src'> {
  /** Called with the picture that was chosen. */
  onFile: (file: File) => void;
  /** Offered while there is a picture. */
  onRemove: () => void;
  /** A change is being saved. */
  busy?: boolean;
  /** Why the last change failed. */
  error?: string;
}

/** The logo as both themes show it, with buttons to change it. */
export function LogoPicker({
  name,
  src,
  onFile,
  onRemove,
  busy = false,
  error,
}: LogoPickerProps): ReactElement {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <div data-slot="logo-picker" className="ui:flex ui:flex-col ui:gap-4">
      <div className="ui:grid ui:grid-cols-2 ui:gap-3">
        {['light', 'dark'].map((theme) => (
          <div key={theme} className={`${theme} ui:rounded-lg ui:border ui:bg-surface ui:p-4`}>
            <Logo name={name} src={src} />
          </div>
        ))}
      </div>
      {error && <Alert type="error">{error}</Alert>}
      <div className="ui:flex ui:flex-wrap ui:gap-2">
        <Button variant="secondary" loading={busy} onClick={() => inputRef.current?.click()}>
          <ImageUp />
          {t('choosePicture')}
        </Button>
        {src && (
          <Button variant="ghost" disabled={busy} onClick={() => onRemove()}>
            {t('removeLogo')}
          </Button>
        )}
      </div>
      <input
        ref={inputRef}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that the same file can be chosen again after a failure.
          target.value = '';
        }}
      />
    </div>
  );
}
