import type { ComponentType } from 'react';

const components = import.meta.glob<ComponentType>('../../packages/*/src/**/*.example.tsx', {
  import: 'default',
});
const texts = import.meta.glob<string>(
  ['../../packages/*/src/**/*.example.tsx', '../../packages/*/src/**/*.guidance.md'],
  { query: '?raw', import: 'default' },
);

/** In a guidance file, marks the example as a whole page. */
const FRAMED = /<!-- framed( on a phone)? -->/;

export interface ExampleFiles {
  Example: ComponentType;
  /** The text of the file that `Example` comes from. */
  code: string;
  /** Markdown. */
  guidance: string;
  /** The first width of its frame, if it has one. */
  frame: 'wide' | 'phone' | null;
}

async function load(storiesFile: string): Promise<ExampleFiles | null> {
  const stem = storiesFile.replace(/^\.\//, '../../').replace(/\.stories\.tsx$/, '');
  const [Example, code, guidance = ''] = await Promise.all([
    components[`${stem}.example.tsx`]?.(),
    texts[`${stem}.example.tsx`]?.(),
    texts[`${stem}.guidance.md`]?.(),
  ]);
  if (!Example || !code) return null;
  const framed = FRAMED.exec(guidance);
  return {
    Example,
    code,
    guidance: guidance.replace(FRAMED, ''),
    frame: framed && (framed[1] ? 'phone' : 'wide'),
  };
}

// React's `use` needs the same promise each time that it draws.
const loads = new Map<string, Promise<ExampleFiles | null>>();

/** Fetches what stands beside a stories file, named as in Storybook's index: `./packages/…`. */
export function exampleBeside(storiesFile: string): Promise<ExampleFiles | null> {
  const loading = loads.get(storiesFile) ?? load(storiesFile);
  loads.set(storiesFile, loading);
  return loading;
}
