import { Unstyled } from '@storybook/addon-docs/blocks';
import { SegmentedControl } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { Chosen } from '../languages/toolbar.tsx';
import type { ExampleFiles } from './example-files.ts';
import { LiveExample } from './live-example.tsx';

interface ExampleCanvasProps {
  files: ExampleFiles;
  storiesFile: string;
  /** The toolbar's choices. */
  globals: { theme?: string; locale?: string; direction?: 'ltr' | 'rtl' };
}

const WIDTHS = [
  { value: 'wide', label: 'Wide' },
  { value: 'phone', label: 'Phone' },
] as const;

/** A document of its own, so that the example's sticky bars and breakpoints follow the frame. */
function Framed({ files, storiesFile, globals }: ExampleCanvasProps): ReactElement {
  const [width, setWidth] = useState(files.frame ?? 'wide');
  const { theme = 'light', locale = 'en', direction = 'ltr' } = globals;
  const toolbar = `theme:${theme};locale:${locale};direction:${direction};a11y.manual:!true`;
  return (
    <div className="flex flex-col items-center gap-3 py-3">
      <SegmentedControl
        label="Width"
        hideLabel
        options={WIDTHS}
        value={width}
        onValueChange={setWidth}
      />
      <iframe
        key={toolbar}
        title="Example"
        name={storiesFile}
        src={`iframe.html?id=example-frame--page&viewMode=story&globals=${toolbar}`}
        style={{ width: width === 'phone' ? 360 : '100%' }}
        className="h-120 max-w-full border-0 outline outline-border"
      />
    </div>
  );
}

function Inline({ files, globals }: ExampleCanvasProps): ReactElement {
  const { locale = 'en', direction = 'ltr' } = globals;
  const example = (
    <div className="p-4 sm:p-6">
      <LiveExample Example={files.Example} />
    </div>
  );
  if (locale === 'en' && direction === 'ltr') return example;
  return (
    <Chosen code={locale} direction={direction}>
      {example}
    </Chosen>
  );
}

/** The running example, on the product's own background. */
export function ExampleCanvas(props: ExampleCanvasProps): ReactElement {
  return (
    <Unstyled>
      <div className="mt-6 rounded-md border border-solid border-border bg-surface font-sans text-text">
        {props.files.frame ? <Framed {...props} /> : <Inline {...props} />}
      </div>
    </Unstyled>
  );
}
