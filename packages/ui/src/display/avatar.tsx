import { cva } from 'class-variance-authority';
import { useState, type ReactElement } from 'react';

const avatar = cva(
  'ui:inline-grid ui:shrink-0 ui:place-items-center ui:overflow-hidden ui:rounded-full ui:border ui:border-accent/20 ui:bg-accent-soft ui:align-middle ui:font-semibold ui:text-accent ui:select-none',
  {
    variants: {
      size: {
        sm: 'ui:size-8 ui:text-xs',
        md: 'ui:size-10 ui:text-sm',
        lg: 'ui:size-16 ui:text-xl',
      },
    },
  },
);

export interface AvatarProps {
  /** The full name, whose first and last words give the initials. */
  name: string;
  /** A picture. The initials come back if it fails to load. */
  src?: string;
  /** 32, 40 or 64 px. */
  size?: 'sm' | 'md' | 'lg';
  className?: string;
}

function initialsOf(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => word.match(/[\p{L}\p{N}]\p{M}*/u) ?? []);
  return letters
    .filter((_, index) => index === 0 || index === letters.length - 1)
    .join('')
    .toUpperCase();
}

/** A person's picture or initials. Screen readers skip it, so put the name beside it. */
export function Avatar({ name, src, size = 'md', className }: AvatarProps): ReactElement {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  return (
    <span data-slot="avatar" aria-hidden translate="no" className={avatar({ size, className })}>
      {src && src !== brokenSrc ? (
        <img
          src={src}
          alt=""
          className="ui:size-full ui:min-h-0 ui:object-cover"
          onError={() => setBrokenSrc(src)}
        />
      ) : (
        initialsOf(name)
      )}
    </span>
  );
}
