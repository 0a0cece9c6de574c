import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../messages.ts';
import { textInSpans } from '../text/own-text.tsx';
import { Spinner } from './spinner.tsx';

export interface LoadingOverlayProps {
  /** Whether the overlay is up. */
  loading?: boolean;
  /** Says what is under way. */
  label?: string;
  /** What it covers. With no children it covers the nearest positioned ancestor. */
  children?: ReactNode;
  className?: string;
}

/** Veils a part of the page during a call, and keeps the pointer off it. Focus stays where it is. */
export function LoadingOverlay({
  loading = true,
  label = t('loading'),
  children,
  className,
}: LoadingOverlayProps): ReactElement {
  const wraps = children !== undefined;
  const veil = (
    <output
      data-slot="loading-overlay"
      className={
        loading
          ? cx(
              'ui:absolute ui:inset-0 ui:z-10 ui:flex ui:animate-fade ui:cursor-progress ui:justify-center ui:rounded-[inherit] ui:bg-surface/70',
              !wraps && className,
            )
          : 'ui:sr-only'
      }
    >
      {loading && (
        // Over content taller than the screen, the middle of the first screenful is where it is seen.
        <span className="ui:sticky ui:top-0 ui:flex ui:h-full ui:max-h-dvh ui:items-center">
          <span className="ui:flex ui:items-center ui:gap-2.5 ui:mx-4 ui:rounded-xl ui:wrap-anywhere ui:border ui:bg-raised ui:py-2 ui:pe-4 ui:ps-3 ui:text-sm ui:font-medium ui:text-text ui:shadow-overlay">
            <Spinner size="sm" className="ui:text-accent" />
            <span>{label}</span>
          </span>
        </span>
      )}
    </output>
  );
  if (!wraps) return veil;
  return (
    <div className={cx('ui:relative', className)}>
      {textInSpans(children)}
      {veil}
    </div>
  );
}
