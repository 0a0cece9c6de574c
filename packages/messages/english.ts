import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** ICU texts by catalogue and key: the shape of a file in `locales`. */
export type Texts = Record<string, Record<string, string>>;

export interface WrittenCatalogue {
  name: string;
  texts: Record<string, string>;
}

/** Runs the source of a `messages.ts`, and gives each export as it was written. */
export function readCatalogues(source: string): Record<string, WrittenCatalogue> {
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  const module = { exports: {} };
  const catalogue = (name: string, texts: WrittenCatalogue['texts']): WrittenCatalogue => ({
    name,
    texts,
  });
  runInNewContext(code, { module, require: () => ({ catalogue }) });
  return { ...module.exports };
}

/** Every catalogue under some folders of the repository, with the file that holds it. */
export function cataloguesIn(...folders: string[]): (WrittenCatalogue & { file: string })[] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => basename(file) === 'messages.ts')
    .sort()
    .flatMap((file) =>
      Object.values(readCatalogues(readFileSync(join(ROOT, file), 'utf8'))).map((written) => ({
        ...written,
        file,
      })),
    );
}

export const SOURCE_FOLDERS = [
  'packages/ui/src',
  'packages/tracker-kit/src',
  'apps/web/src',
  'apps/api/src',
];

/** All of the product's English. */
export function englishTexts(): Texts {
  return Object.fromEntries(
    cataloguesIn(...SOURCE_FOLDERS).map(({ name, texts }) => [name, { ...texts }]),
  );
}
