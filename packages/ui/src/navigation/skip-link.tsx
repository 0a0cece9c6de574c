import type { ReactElement } from 'react';
import { t } from './messages.ts';

/** The first tab stop of a page. It moves the focus itself, so a router sees no change of address. */
export function SkipLink(): ReactElement {
  function skip(): void {
    const main = document.querySelector('main');
    if (!main) return;
    main.tabIndex = -1;
    main.focus();
  }

  return (
    <button
      type="button"
      className="ui:fixed ui:top-2 ui:start-2 ui:z-50 ui:h-control ui:rounded-md ui:bg-accent-solid ui:px-4 ui:text-sm ui:font-medium ui:text-on-accent ui:not-focus:-top-16"
      onClick={skip}
    >
      {t('skipToContent')}
    </button>
  );
}
