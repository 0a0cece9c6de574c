import { Unstyled } from '@storybook/addon-docs/blocks';
import { SegmentedControl } from '@app/ui';
import { useState, type ReactElement } from 'react';
import type { ExampleFiles } from './example-files.ts';
import { LiveExample } from './live-example.tsx';

type Globals = Record<string, unknown>;

const WIDTHS = [
  { value: '100%', label: 'Wide' },
  { value: '360px', label: 'Phone' },
];

/** A document of its own, so that the example's sticky bars and breakpoints follow the frame. */
function Frame({ storiesFile, globals }: { storiesFile: string; globals: Globals }): ReactElement {
  const [width, setWidth] = useState('100%');
  const toolbar = Object.entries(globals)
    .flatMap(([name, value]) => (typeof value === 'string' ? `${name}:${value}` : []))
    .join(';');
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
        style={{ width }}
        className="h-120 max-w-full border-0 outline outline-border"
      />
    </div>
  );
}

interface ExampleCanvasProps {
  files: ExampleFiles;
  storiesFile: string;
  /** The toolbar's choices. */
  globals: Globals;
}

/** The running example, on the product's own background. */
export function ExampleCanvas({ files, storiesFile, globals }: ExampleCanvasProps): ReactElement {
  return (
    <Unstyled>
      <div className="mt-6 rounded-md border border-solid border-border bg-surface text-text">
        {files.isFramed ? (
          <Frame storiesFile={storiesFile} globals={globals} />
        ) : (
          <div className="p-4 sm:p-6">
            <LiveExample Example={files.Example} />
          </div>
        )}
      </div>
    </Unstyled>
  );
}
