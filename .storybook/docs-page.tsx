import {
  ArgTypes,
  Description,
  DocsContext,
  Heading,
  Markdown,
  Primary,
  Source,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { use, type ReactElement } from 'react';
import { ExampleCanvas } from './examples/example-canvas.tsx';
import { exampleBeside } from './examples/example-files.ts';

/** An example and its code, guidance, props, then the states. Controls stay with the stories. */
export function DocsPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta']);
  const docs = use(DocsContext);
  const { globals } = docs.getStoryContext(docs.storyById());
  const storiesFile = String(preparedMeta.parameters.fileName);
  const files = use(exampleBeside(storiesFile));
  return (
    <>
      <Title />
      <Description />
      {files ? (
        <>
          <ExampleCanvas key={storiesFile} {...{ files, storiesFile, globals }} />
          <div dir="ltr">
            <Source code={files.code} language="tsx" dark />
          </div>
          <Heading>Guidance</Heading>
          <Markdown>{files.guidance}</Markdown>
        </>
      ) : (
        <Primary />
      )}
      {preparedMeta.component && (
        <>
          <Heading>Props</Heading>
          <ArgTypes />
        </>
      )}
      <Stories title="States" includePrimary={files !== null} />
    </>
  );
}
