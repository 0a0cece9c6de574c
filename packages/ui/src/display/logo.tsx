import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';

export interface LogoProps {
  /** The product's name. */
  name: string;
  /** A square picture, in place of the default mark. */
  src?: string;
  /** Shows the mark alone, and keeps the name for screen readers. */
  hideName?: boolean;
  className?: string;
}

/** The mark and the product's name. The mark takes the accent colour. */
export function Logo({ name, src, hideName = false, className }: LogoProps): ReactElement {
  return (
    <span
      data-slot="logo"
      className={cx(
        'ui:relative ui:inline-flex ui:max-w-full ui:items-center ui:gap-2.5 ui:align-middle',
        className,
      )}
    >
      {src ? (
        <img alt="" src={src} className="ui:size-8 ui:shrink-0 ui:rounded-md" />
      ) : (
        <svg aria-hidden viewBox="0 0 32 32" className="ui:size-8 ui:shrink-0">
          <rect width="32" height="32" rx="8" className="ui:fill-accent-solid" />
          <path
            d="M8 21.5h5.5V16h5v-5.5H24"
            fill="none"
            strokeWidth="2.75"
            strokeLinecap="round"
            strokeLinejoin="round"
            className="ui:stroke-on-accent"
          />
        </svg>
      )}
      <span
        data-slot="logo-name"
        translate="no"
        className={hideName ? 'ui:sr-only' : 'ui:truncate ui:text-lg ui:font-semibold ui:text-text'}
      >
        {name}
      </span>
    </span>
  );
}
