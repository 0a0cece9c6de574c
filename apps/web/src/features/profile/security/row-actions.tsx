import type { ReactElement, ReactNode } from 'react';

/** A row's buttons. On a phone they share its width, as those of the cards around it do. */
export function RowActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex gap-2 empty:hidden max-sm:mt-2 max-sm:mb-1.5 max-sm:w-full max-sm:*:flex-1">
      {children}
    </div>
  );
}
