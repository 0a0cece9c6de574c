import { TextLink, type TextLinkProps } from '@app/ui';
import type { ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router-dom';

type PageLinkProps = LinkProps & Pick<TextLinkProps, 'tone'>;

/** A link to another page of the console, outside any sentence. */
export function PageLink({ tone, ...link }: PageLinkProps): ReactElement {
  return (
    <TextLink asChild standalone tone={tone}>
      <Link {...link} />
    </TextLink>
  );
}
