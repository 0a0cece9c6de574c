// What a reader's browser may do to a page, for stories that must hold up under it.

/** Swaps each text under `root` for <font> elements, as Chrome's page translation does. */
export function translatePage(root: Element = document.body): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement?.closest('script, style, textarea, font')) continue;
    // Stricter than a browser, which would spare `translate="no"`: not every extension does.
    const font = document.createElement('font');
    font.append(text.data);
    text.replaceWith(font);
  }
}

/** A story's `beforeEach` that doubles the root font size, as a phone's largest text does. */
export function withLargeText(): () => void {
  const { style } = document.documentElement;
  style.fontSize = '200%';
  return () => style.removeProperty('font-size');
}
