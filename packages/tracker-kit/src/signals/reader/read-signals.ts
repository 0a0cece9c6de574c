import { groupLines, type Block } from './group-lines.ts';
import { linesOf } from './plain-text.ts';
import { readBlock } from './read-block.ts';
import { readLine, TALK, type Line } from './read-line.ts';
import type { PastedPart, ReadSignal, SignalsReading, UnreadCode } from './shapes.ts';

const MAX_PASTE_BYTES = 20_000;
const MAX_PASTED_SIGNALS = 200;

function readLines(text: string): Line[] {
  const lines = linesOf(text);
  const isBlank = (line: string | undefined): boolean => line?.trim() === '';
  const filled = lines.flatMap((line, index) =>
    isBlank(line) ? [] : { line, afterBlank: isBlank(lines[index - 1]) },
  );
  // Some apps put a blank line after every line, and then one divides nothing.
  const isDoubled = filled.length > 2 && filled.slice(1).every(({ afterBlank }) => afterBlank);
  return filled.map(({ line, afterBlank }) => readLine(line, afterBlank && !isDoubled));
}

/** Whether it tells how a trade ended: on its own line, with a label, or as the last line of a card. */
function isResult({ lead, after }: Block): boolean {
  if (lead.result === 'word' || lead.result === 'labelled') return true;
  const end = lead.times.length > 0 ? 0 : after.findIndex(({ afterBlank }) => afterBlank);
  const isVerdict = ({ result, strangers, text }: Line): boolean =>
    result === 'word' && strangers === 1 && !/\d\d|\d\s*\p{L}/u.test(text);
  return (
    after.some(({ result, strangers }) => result === 'labelled' && strangers <= TALK) ||
    (end < 0 ? after : after.slice(0, end)).some(isVerdict)
  );
}

/** An asset with nothing else that a signal has is only a mention. */
function looksLikeSignal({ lines, own }: Block): boolean {
  return (
    own.durations.length > 0 ||
    lines.some(({ times, said, shown, durations, strangers }) =>
      strangers > 0 && times.length === 0
        ? durations.length > 0
        : times.length + said.length + shown.length + durations.length > 0,
    )
  );
}

/** Those that a heading or a footer puts in the OTC market. Where any row says so itself, only such rows are. */
function otcBlocks(head: readonly Line[], blocks: readonly Block[]): Set<Block> {
  if (blocks.some(({ lead }) => lead.otc)) return new Set();
  const said = (lines: readonly Line[] = []): boolean | null | undefined =>
    lines.findLast(({ otc }) => otc !== null)?.otc;
  const footer = blocks.at(-1)?.after.filter(({ isForAll }) => isForAll);
  let otc = said(head) ?? said(footer);
  const marked = new Set<Block>();
  for (const block of blocks) {
    if (otc && block.lead.otc !== false) marked.add(block);
    // What stands under a card is its own, and what stands under a row heads the next.
    if (block.lead.times.length > 0) otc = said(block.after) ?? otc;
  }
  return marked;
}

function unreadPart(text: string, code: UnreadCode): PastedPart {
  return { text, code, fields: {}, payout: null, date: null };
}

/** As `readSignals`, but in the order of the paste, and with what is certain of each unread part. */
export function readPaste(text: string): PastedPart[] {
  const refusal = (code: UnreadCode): PastedPart[] => [unreadPart(text.slice(0, 80), code)];
  if (text.length > MAX_PASTE_BYTES || new TextEncoder().encode(text).length > MAX_PASTE_BYTES) {
    return refusal('too_long');
  }
  const lines = readLines(text);
  const { head, blocks } = groupLines(lines);
  if (blocks.length === 0) {
    const pointing = head.filter(({ said, shown }) => said.length + shown.length > 0);
    const isWordless = head.every(({ strangers }) => strangers === 0);
    const isHalf = isWordless || pointing.some(({ said }) => said.length > 0);
    const isOver = head.some(({ result }) => result === 'word' || result === 'labelled');
    return pointing.length > 0 && isHalf && !isOver ? [unreadPart(text.trim(), 'no_asset')] : [];
  }

  const isMarked = ({ lead }: Block): boolean => lead.result === 'tick' || lead.result === 'cross';
  const isReport =
    head.some((line) => line.isReport) || blocks.some(({ lead }) => lead.result === 'cross');
  const otc = otcBlocks(head, blocks);
  const parts = blocks
    .filter((block) => looksLikeSignal(block) && !isResult(block) && !(isReport && isMarked(block)))
    .map((block): PastedPart => {
      const part = readBlock(block, otc.has(block));
      const isDoubtful =
        (isMarked(block) && block.lead.times.length > 0) || isUnderReport(head, blocks, block);
      return isDoubtful ? { ...part, code: 'maybe_result' } : part;
    });
  return parts.length > MAX_PASTED_SIGNALS ? refusal('too_many') : parts;
}

/** Under a report's heading, until another heading opens a new list. */
function isUnderReport(head: readonly Line[], blocks: readonly Block[], block: Block): boolean {
  const heading = head.findLast(({ isReport, strangers }) => isReport || strangers === 0);
  if (!heading?.isReport || heading.strangers > TALK) return false;
  return blocks.slice(0, blocks.indexOf(block)).every(({ after }) => after.length === 0);
}

/**
 * Reads the signals in a pasted message or list, in English, Portuguese or Spanish. It never guesses:
 * a part that looks like a signal and is in doubt comes back in `unread`, and the others go on. A
 * result, a report or chat gives nothing. A paste over 20 kB or 200 signals is refused whole.
 */
export function readSignals(text: string): SignalsReading {
  const parts = readPaste(text);
  return {
    signals: parts.flatMap(({ code, fields }) => (code ? [] : (fields as ReadSignal))),
    unread: parts.flatMap((part) => (part.code ? { text: part.text, code: part.code } : [])),
  };
}
