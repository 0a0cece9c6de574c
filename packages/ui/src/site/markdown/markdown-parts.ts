import { Lexer, type Token } from 'marked';

export interface MarkdownSection {
  /** The heading's words, without their marks. Empty for what stands before the first one. */
  title: string;
  text: string;
}

/** A line break is kept as typed, as people expect from messaging apps. */
export const tokensOf = (text: string): Token[] => Lexer.lex(text, { gfm: true, breaks: true });

/** A link may be defined anywhere in a text, so each part of the text carries every definition. */
function cut(text: string): { blocks: Token[]; definitions: string } {
  const tokens = tokensOf(text);
  const definitions = tokens.filter(({ type }) => type === 'def').map(({ raw }) => `\n\n${raw}`);
  return { blocks: tokens.filter(({ type }) => type !== 'def'), definitions: definitions.join('') };
}

function wordsOf(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(wordsOf).join('');
  return 'text' in token ? String(token.text) : ' ';
}

/** Each paragraph, list, heading or other block of a Markdown text, as Markdown. */
export function markdownBlocks(text: string): string[] {
  const { blocks, definitions } = cut(text);
  return blocks.flatMap(({ type, raw }) => (type === 'space' ? [] : raw + definitions));
}

/** Cuts a Markdown text at its headings of the first and second level. */
export function markdownSections(text: string): MarkdownSection[] {
  const { blocks, definitions } = cut(text);
  const sections: MarkdownSection[] = [{ title: '', text: '' }];
  for (const token of blocks) {
    if (token.type === 'heading' && token.depth <= 2)
      sections.push({ title: wordsOf(token), text: '' });
    else sections.at(-1)!.text += token.raw;
  }
  return sections
    .filter((section) => section.title || section.text.trim())
    .map((section) => ({ ...section, text: section.text + definitions }));
}
