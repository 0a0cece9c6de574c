import type { ComponentType, MouseEvent, ReactElement } from 'react';

/** An example's links lead to pages of the reader's app, which Storybook does not have. */
function stayOnPage(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('a[href]:not([download])'))
    event.preventDefault();
}

export function LiveExample({ Example }: { Example: ComponentType }): ReactElement {
  return (
    <div data-example role="presentation" onClick={stayOnPage}>
      <Example />
    </div>
  );
}
