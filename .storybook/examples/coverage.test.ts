import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as kit from '@app/tracker-kit/react';
import * as ui from '@app/ui';
import { describe, expect, test } from 'vitest';

const PACKAGES = fileURLToPath(new URL('../../packages/', import.meta.url));
const read = (path: string): string => readFileSync(PACKAGES + path, 'utf8');

const files = ['ui/src', 'tracker-kit/src'].flatMap((folder) =>
  readdirSync(PACKAGES + folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${folder}/${path}`,
  ),
);
const ending = (suffix: string): string[] => files.filter((path) => path.endsWith(suffix));
const stemOf = (path: string): string => path.replace(/\.\w+\.\w+$/, '');

const examples = ending('.example.tsx');
const guidance = ending('.guidance.md');
// A whole screen shows how components go together, and is not one itself.
const componentStories = ending('.stories.tsx').filter(
  (path) => !/title: '(Screens|Patterns)\//.test(read(path)),
);

describe("a component's docs page", () => {
  test('has an example and guidance', () => {
    const wanted = componentStories
      .map(stemOf)
      .flatMap((stem) => [`${stem}.example.tsx`, `${stem}.guidance.md`]);
    expect(wanted).toContain('ui/src/actions/button.example.tsx');
    expect(wanted.filter((path) => !existsSync(PACKAGES + path))).toEqual([]);
  });

  test('is there for every example and every guidance', () => {
    const pages = componentStories
      .filter(
        (path) => !/^ {2}tags: .*'!autodocs'/m.test(read(path).split(/^export const /m)[0] ?? ''),
      )
      .map(stemOf);
    expect([...examples, ...guidance].filter((path) => !pages.includes(stemOf(path)))).toEqual([]);
  });

  test('says when to use it and when not, its keys and its parts', () => {
    const labelsOf = (path: string) =>
      read(path)
        .match(/(?<=^- \*\*).+?(?=:\*\* \S)/gm)
        ?.join();
    expect(guidance.filter((path) => labelsOf(path) !== 'Use it,Not for,Keys,Parts')).toEqual([]);
  });
});

describe('the examples', () => {
  test('draw every exported component', () => {
    const drawn = new Set(examples.flatMap((path) => read(path).match(/(?<=\W<)[A-Z]\w*/g) ?? []));
    const components = Object.keys({ ...ui, ...kit }).filter((name) => /^[A-Z][a-z]/.test(name));
    expect(components).toContain('Button');
    expect(components.filter((name) => !drawn.has(name))).toEqual([]);
  });

  test('import only the public entries, React and icons', () => {
    const allowed = /^(@app\/(ui|tracker-kit)(\/[\w/-]+)?|react|lucide-react)$/;
    const strays = examples.flatMap((path) =>
      (read(path).match(/(?<=(?:from|import) ')[^']+(?=';)/g) ?? [])
        .filter((from) => !allowed.test(from))
        .map((from) => `${path}: ${from}`),
    );
    expect(strays).toEqual([]);
  });

  test("use no class, which the reader's app would not have", () => {
    expect(examples.filter((path) => /className\s*[=:]/i.test(read(path)))).toEqual([]);
  });
});
