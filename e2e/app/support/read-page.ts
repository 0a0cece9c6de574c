// These run in the browser, so each holds all that it needs.

/**
 * Every text that is shown or read out, but for initials, a box's typed text and its preview, and
 * what is marked as being in another language. `translate="no"` alone excuses nothing: the product
 * also puts it on wording of its own.
 */
export function textsOnPage(): string[] {
  const texts = [document.title];
  const skipped =
    'script, style, noscript, body [lang], textarea, [data-slot=avatar], [data-slot=markdown-field] [translate=no]';
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (!parentElement?.closest(skipped)) texts.push(textContent ?? '');
  }
  for (const name of ['aria-label', 'aria-valuetext', 'placeholder', 'title', 'alt']) {
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name)!);
  }
  return [...new Set(texts)];
}

/** The pseudo-language's texts that are cut off, spill from their box or must be scrolled to sideways. */
export function textsWithoutRoom(): string[] {
  const found: string[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement: parent, textContent } = walker.currentNode;
    if (!/[À-žḀ-ỿƀ-ǫ]/.test(textContent ?? '')) continue;
    if (!parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();

    let fault = text.left < -1 || text.right > innerWidth + 1 ? 'off the screen' : '';
    let scrollsDown = false;
    for (let box: Element | null = parent; box && box !== document.body; box = box.parentElement) {
      const { display, overflowX, overflowY, backgroundColor, borderLeftWidth, position } =
        getComputedStyle(box);
      if (display === 'contents' || display === 'inline') continue;
      const edges = box.getBoundingClientRect();
      // Hidden on purpose, for screen readers.
      if (edges.width <= 1 || edges.height <= 1) {
        fault = '';
        break;
      }
      const hasEdges =
        overflowX !== 'visible' ||
        backgroundColor !== 'rgba(0, 0, 0, 0)' ||
        borderLeftWidth !== '0px';
      const isWider = text.left < edges.left - 1 || text.right > edges.right + 1;
      if (hasEdges && isWider) fault ||= `wider than its ${box.localName}`;
      // What lies further down in a box that scrolls can be reached.
      scrollsDown ||= /auto|scroll/.test(overflowY);
      if (!scrollsDown && /hidden|clip/.test(overflowY) && text.bottom > edges.bottom + 4)
        fault ||= `taller than its ${box.localName}`;
      if (position === 'fixed') break;
    }
    if (fault)
      found.push(
        `${fault} in ${parent.closest('[data-slot]')?.getAttribute('data-slot')}: ${textContent}`,
      );
  }
  return [...new Set(found)];
}
