import {
  ArgTypes,
  Description,
  Primary,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** What it is for, how it looks, its props, then its other states. Controls stay with the stories. */
export function DocsPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta']);
  return (
    <>
      <Title />
      <Description />
      <Primary />
      {preparedMeta.component && <ArgTypes />}
      <Stories includePrimary={false} />
    </>
  );
}
