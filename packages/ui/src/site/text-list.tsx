import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';

export interface TextListProps {
  /** A sentence each, no two alike. A false entry is left out. */
  items: readonly (string | false)[];
  /** Numbers them, as steps. They have bullets otherwise. */
  numbered?: boolean;
}

/** Steps or consequences, in the size and colour of the text around them. */
export function TextList({ items, numbered = false }: TextListProps): ReactElement {
  const List = numbered ? 'ol' : 'ul';
  return (
    <List
      data-slot="text-list"
      className={cx(
        'ui:flex ui:flex-col ui:gap-2 ui:ps-5 ui:wrap-anywhere',
        numbered ? 'ui:list-decimal' : 'ui:list-disc',
      )}
    >
      {items.map((item) => item !== false && <li key={item}>{item}</li>)}
    </List>
  );
}
