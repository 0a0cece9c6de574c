import { Lexer, type Token } from 'marked';

export interface MarkdownSection {
  /** The heading, as it was typed. Empty for what stands before the first one. */
  title: string;
  text: string;
}

/** A line break is kept as typed, as people expect from messaging apps. */
export const tokensOf = (text: string): Token[] => Lexer.lex(text, { gfm: true, breaks: true });

/** Each paragraph, list, heading or other block of a Markdown text, as Markdown. */
export function markdownBlocks(text: string): string[] {
  return tokensOf(text).flatMap(({ type, raw }) => (type === 'space' ? [] : raw));
}

/** Cuts a Markdown text at its headings of the first and second level. */
export function markdownSections(text: string): MarkdownSection[] {
  const sections: MarkdownSection[] = [{ title: '', text: '' }];
  for (const token of tokensOf(text)) {
    if (token.type === 'heading' && token.depth <= 2)
      sections.push({ title: token.text, text: '' });
    else sections.at(-1)!.text += token.raw;
  }
  return sections.filter((section) => section.title || section.text.trim());
}
