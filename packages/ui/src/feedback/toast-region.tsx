import { cx } from 'class-variance-authority';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { toast as sonner, Toaster } from 'sonner';
import { Button } from '../actions/button.tsx';
import { t } from '../messages.ts';
import { ownText } from '../text/own-text.tsx';
import { Spinner } from './spinner.tsx';
import { statusLook } from './status.ts';
import type { ToastKind, ToastOptions } from './toast-types.ts';

const DURATION_MS = 4000;
const MOST_AT_ONCE = 20;
// clearance.css keeps this clear of a bottom bar and of dialogs.
const OFFSET = { bottom: 'var(--toast-bottom)' };

function StatusIcon({ kind }: { kind: 'success' | 'error' }): ReactElement {
  const { Icon, text } = statusLook[kind];
  return <Icon className={cx('ui:size-5 ui:shrink-0', text)} />;
}

export function dismiss(id: string): void {
  sonner.dismiss(id);
}

export function show(
  kind: ToastKind,
  content: ReactNode,
  { id, duration, position }: ToastOptions & { id: string },
): void {
  sonner.custom(
    () => (
      <div
        data-slot="toast"
        data-kind={kind}
        className="ui:flex ui:min-h-12 ui:items-center ui:gap-2.5 ui:rounded-lg ui:border ui:border-border-strong ui:bg-raised ui:py-1 ui:pe-2 ui:ps-3.5 ui:text-sm ui:text-text ui:shadow-overlay"
      >
        {kind === 'loading' && <Spinner className="ui:text-accent" />}
        {(kind === 'success' || kind === 'error') && <StatusIcon kind={kind} />}
        <div
          className={cx(
            'ui:min-w-0 ui:flex-1 ui:py-2 ui:wrap-anywhere',
            kind !== 'custom' && 'ui:font-medium',
          )}
        >
          {ownText(content)}
        </div>
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label={t('dismiss')}
          onClick={() => dismiss(id)}
        >
          <X />
        </Button>
      </div>
    ),
    // Sonner merges an update into the toast, so an unset position must not overwrite the first one.
    {
      id,
      duration: duration ?? (kind === 'loading' ? Infinity : DURATION_MS),
      ...(position && { position }),
    },
  );
}

/** In the body, so that an open dialog neither hides it from screen readers nor covers it. */
export function ToastRegion({ position }: Pick<ToastOptions, 'position'>): ReactElement {
  return createPortal(
    <Toaster
      position={position}
      offset={OFFSET}
      mobileOffset={OFFSET}
      containerAriaLabel={t('notifications')}
      visibleToasts={MOST_AT_ONCE}
      toastOptions={{ className: 'ui:pointer-events-auto ui:w-full ui:rounded-lg' }}
    />,
    document.body,
  );
}
