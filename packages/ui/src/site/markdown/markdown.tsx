import { cx } from 'class-variance-authority';
import type { MarkedToken, Token, Tokens } from 'marked';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { TextLink } from '../../actions/text-link.tsx';
import { tokensOf } from './markdown-parts.ts';

export interface MarkdownProps {
  /** Headings, emphasis, lists, quotes, tables, code and links. HTML shows as typed, and an image as a link. */
  text: string;
  /** The level in the page's outline of its largest headings. */
  headingLevel?: 2 | 3 | 4;
  className?: string;
}

const SAFE_ADDRESS = /^(https?:|mailto:|tel:|#|\/(?![/\\]))\S*$/i;

function link(href: string, words: ReactNode): ReactNode {
  if (!SAFE_ADDRESS.test(href)) return words;
  const newTab = /^https?:/i.test(href) && { target: '_blank', rel: 'noreferrer' };
  return (
    <TextLink href={href} {...newTab}>
      {words}
    </TextLink>
  );
}

function table({ header, rows }: Tokens.Table, top: number): ReactElement {
  const line = (cells: Tokens.TableCell[], Cell: 'th' | 'td'): ReactElement[] =>
    cells.map(({ tokens }, index) => (
      <Cell key={index} className="ui:border-b ui:border-border ui:py-2 ui:pe-4 ui:text-start">
        {drawAll(tokens, top)}
      </Cell>
    ));
  return (
    <table className="ui:w-full ui:border-collapse">
      <thead className="ui:font-semibold ui:text-text">
        <tr>{line(header, 'th')}</tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => (
          <tr key={index}>{line(cells, 'td')}</tr>
        ))}
      </tbody>
    </table>
  );
}

function list({ ordered, start, items }: Tokens.List, top: number): ReactElement {
  const rows = items.map(({ tokens }, index) => <li key={index}>{drawAll(tokens, top)}</li>);
  return ordered ? (
    <ol start={start || undefined} className="ui:list-decimal ui:space-y-1 ui:ps-6">
      {rows}
    </ol>
  ) : (
    <ul className="ui:list-disc ui:space-y-1 ui:ps-6">{rows}</ul>
  );
}

/** Only React elements are made, never HTML from a string, so no text can bring a script or a style. */
function draw(token: MarkedToken, top: number): ReactNode {
  const inner = 'tokens' in token && token.tokens && drawAll(token.tokens, top);
  switch (token.type) {
    case 'heading': {
      const Heading = `h${top + Number(token.depth > 2)}` as 'h2';
      const size = token.depth <= 2 && 'ui:text-xl';
      return <Heading className={cx('ui:font-semibold ui:text-text', size)}>{inner}</Heading>;
    }
    case 'paragraph':
      return <p>{inner}</p>;
    case 'blockquote':
      return <blockquote className="ui:border-s-2 ui:border-border ui:ps-4">{inner}</blockquote>;
    case 'list':
      return list(token, top);
    case 'table':
      return table(token, top);
    case 'code':
      return <pre className="ui:font-mono ui:text-sm ui:whitespace-pre-wrap">{token.text}</pre>;
    case 'codespan':
      return <code className="ui:font-mono ui:text-sm">{token.text}</code>;
    case 'strong':
      return <strong className="ui:font-semibold ui:text-text">{inner}</strong>;
    case 'em':
      return <em>{inner}</em>;
    case 'del':
      return <del>{inner}</del>;
    case 'link':
      return link(token.href, inner);
    case 'image':
      return link(token.href, token.text || token.href);
    case 'br':
      return <br />;
    case 'hr':
      return <hr className="ui:border-t ui:border-border" />;
    case 'space':
    case 'def':
      return null;
    case 'text':
    case 'escape':
      return inner || token.text;
    default:
      return token.raw;
  }
}

function drawAll(tokens: Token[], top: number): ReactElement[] {
  return tokens.map((token, index) => (
    <Fragment key={index}>{draw(token as MarkedToken, top)}</Fragment>
  ));
}

/** A text that someone wrote in Markdown, in the size and colour of the text around it. */
export function Markdown({ text, headingLevel = 2, className }: MarkdownProps): ReactElement {
  return (
    // Drawn anew for another text, since a translated page has swapped the nodes that React knows.
    <div key={text} data-slot="markdown" className={cx('ui:space-y-3 ui:wrap-anywhere', className)}>
      {drawAll(tokensOf(text), headingLevel)}
    </div>
  );
}
