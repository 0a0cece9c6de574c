import { TALK, type Line } from './read-line.ts';

/** What a heading or a footer can say for many signals. */
const SETTINGS = ['durations', 'zones', 'gales', 'payouts', 'dates'] as const;

export type Setting = (typeof SETTINGS)[number];

/** The lines of one signal. */
export interface Block {
  /** The line with its asset or, where there is none, the line that looks like a signal. */
  lead: Line;
  /** The lead, and the lines that give its times and direction. */
  lines: Line[];
  /** The lines up to the next signal. */
  after: Line[];
  /** For each setting, the lines under it that speak for it, and those of the heading above. */
  own: Record<Setting, Line[]>;
  heading: Record<Setting, Line[]>;
}

const none = (): Record<Setting, Line[]> => ({
  durations: [],
  zones: [],
  gales: [],
  payouts: [],
  dates: [],
});

const hasEntry = (line: Line): boolean => line.times.some(({ role }) => role !== 'end');
const hasDirection = (line: Line): boolean => line.said.length + line.shown.length > 0;
const isRow = (block: Block): boolean => hasEntry(block.lead);

/** A sentence that mentions an asset starts no signal, unless it also has a time and a direction. */
function isTalk(line: Line): boolean {
  const isComplete = hasEntry(line) && line.said.length > 0;
  return (line.strangers >= TALK || line.isQuestion) && !isComplete;
}

/** Cuts the lines at each one that starts a signal. */
function cut(lines: readonly Line[]): { head: Line[]; blocks: Block[] } {
  const head: Line[] = [];
  const blocks: Block[] = [];
  const start = (lead: Line): void =>
    void blocks.push({ lead, lines: [lead], after: [], own: none(), heading: none() });

  for (const line of lines) {
    const last = blocks.at(-1);
    if (line.assets.length > 0) {
      if (!isTalk(line)) start(line);
      continue;
    }
    const isTimed = hasEntry(line) && hasDirection(line);
    const earlier =
      last && [last.lead, ...last.after].find((one) => hasEntry(one) && hasDirection(one));
    if (!isTimed || (last && !earlier) || (!last && line.strangers === 0 && lines.length > 1)) {
      (last?.after ?? head).push(line);
    } else if (last && !isRow(last) && line.strangers === 0) {
      // An asset as a heading, with one time and direction to a line under it.
      const shared = last.after.slice(0, last.after.indexOf(earlier!));
      start(last.lead);
      blocks.at(-1)?.after.push(...shared, line);
    } else start(line);
  }
  return { head, blocks };
}

/**
 * In a list that is sorted under "CALL" and "PUT", gives each row the word above it. Returns those
 * headings. A lone emoji may be one too, or decoration, so its rows get no direction.
 */
function placeDirections(head: readonly Line[], blocks: readonly Block[]): Set<Line> {
  const headingsIn = (lines: readonly Line[] = []): Line[] =>
    lines.filter((line) => hasDirection(line) && line.times.length + line.rungs.length === 0);
  const [first] = blocks;
  let above = headingsIn(head);
  const isSorted =
    first &&
    isRow(first) &&
    !hasDirection(first.lead) &&
    above.length > 0 &&
    headingsIn(blocks.at(-1)?.after).length === 0;
  if (!isSorted) return new Set();
  const isWorded = above.some(({ said }) => said.length > 0);
  for (const block of blocks) {
    if (isWorded && !hasDirection(block.lead)) block.lines.push(...above);
    const below = headingsIn(block.after);
    if (below.length > 0) above = below;
  }
  return new Set(blocks.flatMap(({ after }) => headingsIn(after)));
}

/** Gives each line with a time or a direction to the signal above it, or to one below that lacks it. */
function placeFields(head: readonly Line[], blocks: readonly Block[]): void {
  const headings = placeDirections(head, blocks);
  const [first] = blocks;
  if (first && !isRow(first)) {
    const isOwn = (line: Line): boolean =>
      line.strangers === 0 && (hasEntry(line) || line.said.length > 0);
    first.lines.push(...head.filter(isOwn));
  }
  // Where the first card has a field above its asset, so have the others.
  const above = [hasEntry, (line: Line) => line.said.length > 0].filter(
    (has) => headings.size === 0 && first?.lines.slice(1).some(has),
  );
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1];
    for (const line of block.after) {
      if (line.times.length + line.rungs.length === 0 && !hasDirection(line)) continue;
      if (headings.has(line)) continue;
      const isNext = next && !isRow(next) && above.some((has) => has(line));
      // A row is whole: a later time is someone else's, and a lone emoji is decoration.
      const isStray =
        isRow(block) &&
        line.rungs.length === 0 &&
        line.times.every(({ role }) => role === 'bare') &&
        hasDirection(block.lead);
      if (isNext) next.lines.push(line);
      else if (!isStray) block.lines.push(line);
    }
  }
}

/** Decides whether each line that states a setting heads the signals below or ends those above. */
function placeSetting(setting: Setting, head: readonly Line[], blocks: readonly Block[]): void {
  const stating = (lines: readonly Line[] = []): Line[] =>
    lines.filter((line) => line[setting].length > 0);
  let heading = stating(head);
  const isHeaded = heading.length > 0;
  const isTrailed = stating(blocks.at(-1)?.after).length > 0;
  let run: Block[] = [];

  for (const [index, block] of blocks.entries()) {
    block.heading[setting] = heading;
    run.push(block);
    const stated = stating(block.after);
    if (stated.length === 0) continue;

    const lastField = block.after.findLastIndex((line) => block.lines.includes(line));
    const blank = block.after.findIndex((line, place) => place > lastField && line.afterBlank);
    const inside = new Set(block.after.slice(0, lastField + 1));
    const apart = new Set(blank < 0 ? [] : block.after.slice(blank));
    const isOwn = (line: Line, place: number): boolean => {
      if (index === blocks.length - 1 || inside.has(line)) return true;
      if (isHeaded) return isTrailed && !apart.has(line) && (place === 0 || !isRow(block));
      return isTrailed || !apart.has(line);
    };
    const own = stated.filter(isOwn);
    const isFooter = isRow(block) || setting === 'zones' || own.some((line) => line.isForAll);
    for (const each of isFooter ? run : [block]) each.own[setting] = own;
    if (own.length < stated.length) heading = stated.filter((line, place) => !isOwn(line, place));
    run = [];
  }
}

/** Sorts a message's lines into signals. `head` is what stands before the first. */
export function groupLines(lines: readonly Line[]): { head: Line[]; blocks: Block[] } {
  const { head, blocks } = cut(lines);
  placeFields(head, blocks);
  for (const setting of SETTINGS) placeSetting(setting, head, blocks);
  return { head, blocks };
}
