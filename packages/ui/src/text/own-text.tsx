import {
  Children,
  cloneElement,
  Fragment,
  isValidElement,
  type PropsWithChildren,
  type ReactNode,
} from 'react';

// A browser that translates a page swaps its text nodes for <font> elements. React then writes to
// nodes that have left the page, and throws when it removes one. It copes only with a text that is
// the sole child of an element, because there it replaces whatever the element holds.

const isText = (node: ReactNode): node is string | number =>
  typeof node === 'string' || typeof node === 'number';

/** Puts each run of text among `children` in a span. For children that get siblings. */
export function textInSpans(children: ReactNode): ReactNode[] {
  const parts: ReactNode[] = [];
  for (const child of Children.toArray(children)) {
    const last = parts.at(-1);
    if (isText(child) && isText(last)) parts[parts.length - 1] = `${last}${child}`;
    else parts.push(child);
  }
  return parts.map((part, index) => {
    if (isValidElement<PropsWithChildren>(part) && part.type === Fragment) {
      return cloneElement(part, undefined, textInSpans(part.props.children));
    }
    if (!isText(part)) return part;
    // With a box of its own, a lone space would add a gap to a flex row.
    const style = String(part).trim() ? undefined : { display: 'contents' };
    return (
      <span key={index} data-text style={style}>
        {part}
      </span>
    );
  });
}

/** Makes `children` safe under page translation, as all that an element holds. */
export const ownText = (children: ReactNode): ReactNode =>
  isText(children) ? children : textInSpans(children);

/** The same for `asChild`, where the text is inside the one child. */
export function ownTextInside(child: ReactNode): ReactNode {
  if (!isValidElement<PropsWithChildren>(child)) return child;
  const { children } = child.props;
  // A router's link may take a function as its child.
  if (children === undefined || typeof children === 'function') return child;
  return cloneElement(child, undefined, textInSpans(children));
}
