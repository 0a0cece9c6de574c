import { Button, type ButtonProps } from '@app/ui';
import type { ReactElement } from 'react';
import { ignoreSecondClick, useIsSecondClick } from '../second-click.ts';

interface MarkButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** The key that does the same, while shortcuts are on. */
  shortcut: string | false;
  onPress: () => void;
}

/** A button that records something, once, however long Enter is held or however it is clicked. */
export function MarkButton({
  shortcut,
  onPress,
  disabled,
  children,
  ...props
}: MarkButtonProps): ReactElement {
  const isSecondClick = useIsSecondClick();
  return (
    <Button
      {...props}
      // Not `disabled`, which would drop the focus when the last mark is undone.
      aria-disabled={disabled || undefined}
      aria-keyshortcuts={shortcut || undefined}
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
      onClick={(event) => {
        if (disabled || isSecondClick(event)) return;
        ignoreSecondClick(event);
        onPress();
      }}
    >
      {children}
      {shortcut && (
        <kbd
          aria-hidden
          className="tk:hidden tk:h-5 tk:min-w-5 tk:place-items-center tk:rounded-sm tk:border tk:border-current/30 tk:text-xs tk:pointer-fine:@md:grid"
        >
          {shortcut}
        </kbd>
      )}
    </Button>
  );
}
