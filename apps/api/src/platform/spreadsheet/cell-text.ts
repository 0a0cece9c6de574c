const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** Markup, what XML cannot hold, and an underscore that a reader would take for the start of `_x0041_`. */
const UNSAFE = /[&<>"\uFFFE\uFFFF]|(?![\t\n])\p{Cc}|_(?=x[\dA-Fa-f]{1,4}[_\p{Cc}\uFFFE\uFFFF])/gu;

export function escaped(text: string): string {
  // Nearly every cell is plain, and a search costs a fraction of a replacement.
  if (text.search(UNSAFE) < 0) return text;
  return text.replace(
    UNSAFE,
    (found) =>
      ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** Keeps memory flat whatever the rows hold. */
const MAX_SHARED = 5000;

const element = (xml: string): string => `<t xml:space="preserve">${xml}</t>`;

/**
 * A workbook's text cells. Text is written in its cell, so that none is held. The exception is text
 * with an `_x0041_` escape, which openpyxl, and so pandas, undoes only in the table of shared strings.
 */
export class CellTexts {
  private readonly shared = new Map<string, number>();

  /** A cell's type and content: all that follows its address. */
  cell(text: string): string {
    const xml = escaped(text);
    const isShared = xml !== text && xml.includes('_x');
    if (isShared && !this.shared.has(xml) && this.shared.size < MAX_SHARED) {
      this.shared.set(xml, this.shared.size);
    }
    const index = isShared ? this.shared.get(xml) : undefined;
    return index === undefined
      ? `t="inlineStr"><is>${element(xml)}</is></c>`
      : `t="s"><v>${index}</v></c>`;
  }

  /** The entries of the table, once every cell is written. */
  sharedItems(): string {
    return [...this.shared.keys()].map((xml) => `<si>${element(xml)}</si>`).join('');
  }
}
