import type { Globals } from 'storybook/internal/types';

interface DocsWindow {
  __STORYBOOK_PREVIEW__?: { storyStoreValue?: { userGlobals: { get(): Globals } } };
}

/**
 * Makes a story that a docs page shows in a frame behave as those beside it: it does not play, and
 * takes no focus unasked. Returns the page's toolbar settings, which Storybook gives to no frame.
 */
export function joinDocsPage(): Globals {
  if (!window.frameElement?.id.startsWith('iframe--')) return {};

  const address = new URL(location.href);
  address.searchParams.set('embed', 'true');
  history.replaceState(null, '', address);

  // oxlint-disable-next-line typescript/unbound-method -- It is called on its element below.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options): void {
    if (document.hasFocus()) focus.call(this, options);
  };

  const page = (window.parent as DocsWindow).__STORYBOOK_PREVIEW__;
  return { ...page?.storyStoreValue?.userGlobals.get(), a11y: { manual: true } };
}
