/** Stands where something was taken out, so that its neighbours do not read as one. */
const GAP = ' ¦ ';

/** A line from which each thing is taken as it is recognised, so that nothing is read twice. */
export class Scanner {
  rest: string;

  constructor(text: string) {
    this.rest = text;
  }

  /**
   * Takes out every match of a global pattern. `read` gets its groups and the text on both sides, and
   * returns `undefined` to leave the match where it is.
   */
  take<Found>(
    pattern: RegExp,
    read: (groups: (string | undefined)[], before: string, after: string) => Found | undefined,
  ): Found[] {
    const found: Found[] = [];
    const text = this.rest;
    let [kept, from] = ['', 0];
    for (const match of text.matchAll(pattern)) {
      const end = match.index + match[0].length;
      const before = text.slice(Math.max(from, match.index - 48), match.index);
      const value = read(match.slice(1), before, text.slice(end, end + 32));
      if (value === undefined) continue;
      found.push(value);
      kept += text.slice(from, match.index) + GAP;
      from = end;
    }
    this.rest = kept + text.slice(from);
    return found;
  }
}
