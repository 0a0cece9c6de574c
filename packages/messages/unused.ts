// Finds the English messages that no source asks for. It reads syntax and not types, to stay quick.
//
// A key that is written in a call counts for that call's catalogue alone. A key that is worked
// out, as in t(code) or t(`status.${status}`), counts if its fixed parts match and each other part
// is quoted somewhere in the product. That is the limit: in a catalogue with such a call, a dead
// key is missed when unrelated code quotes the same word. A catalogue that is passed on whole,
// listed through `compiled` or read as a file counts as used throughout.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ts from 'typescript';
import { ROOT, SOURCE_FOLDERS, type WrittenCatalogue } from './english.ts';

/** Source texts by their path from the repository's root. */
export type Sources = Record<string, string>;

/** The fixed parts of a key, with something worked out between each two. Null is any key. */
type Use = string[] | null;

const SOURCE = /(?<!\.(test|stories|example))\.tsx?$/;

/** The code that ships, and the app's build, which words the page's shell. */
export function productSources(): Sources {
  const list = (folder: string, recursive: boolean): string[] =>
    readdirSync(join(ROOT, folder), { recursive, encoding: 'utf8' }).map((file) =>
      join(folder, file),
    );
  const files = [
    ...SOURCE_FOLDERS.flatMap((folder) => list(folder, true)),
    ...list('apps/web', false),
  ];
  return Object.fromEntries(
    files
      .filter((file) => SOURCE.test(file) && basename(file) !== 'messages.ts')
      .map((file) => [file, readFileSync(join(ROOT, file), 'utf8')]),
  );
}

const fixedParts = ({ head, templateSpans }: ts.TemplateExpression): string[] => [
  head.text,
  ...templateSpans.map((span) => span.literal.text),
];

function templatesIn(node: ts.Node): string[][] {
  const found = ts.isTemplateExpression(node) ? [fixedParts(node)] : [];
  ts.forEachChild(node, (child) => void found.push(...templatesIn(child)));
  return found;
}

function usesOfKey(key: ts.Expression): Use[] {
  if (ts.isStringLiteralLike(key)) return [[key.text]];
  if (ts.isConditionalExpression(key)) return [key.whenTrue, key.whenFalse].flatMap(usesOfKey);
  if (ts.isTemplateExpression(key)) return [fixedParts(key)];
  // It is a quoted word from anywhere, or was built elsewhere in this file.
  return [['', ''], ...templatesIn(key.getSourceFile())];
}

function usesAt(translator: ts.Identifier): Use[] {
  const { parent } = translator;
  if (ts.isImportSpecifier(parent) || ts.isTypeQueryNode(parent)) return [];
  // A property or a parameter of the same name.
  if ('name' in parent && parent.name === translator && !ts.isShorthandPropertyAssignment(parent))
    return [];
  const callee =
    ts.isPropertyAccessExpression(parent) && parent.name.text === 'rich' ? parent : translator;
  const call = callee.parent;
  const key = ts.isCallExpression(call) && call.expression === callee && call.arguments[0];
  return key ? usesOfKey(key) : [null];
}

/** Each use that a source makes of a catalogue, with the catalogue's file. */
function usesIn(file: string, text: string): { of: string; use: Use }[] {
  if (!text.includes("/messages.ts'")) return [];
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const imported = new Map<string, string>();
  const uses: { of: string; use: Use }[] = [];

  const visit = (node: ts.Node): void => {
    if (ts.isImportSpecifier(node)) {
      const from = (node.parent.parent.parent.moduleSpecifier as ts.StringLiteral).text;
      if (basename(from) === 'messages.ts') imported.set(node.name.text, join(dirname(file), from));
    } else if (ts.isStringLiteral(node) && ts.isCallExpression(node.parent)) {
      if (basename(node.text) === 'messages.ts')
        uses.push({ of: join(dirname(file), node.text), use: null });
    } else if (ts.isIdentifier(node)) {
      const of = imported.get(node.text);
      if (of) uses.push(...usesAt(node).map((use) => ({ of, use })));
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return uses;
}

function fits(key: string, [head = '', ...rest]: string[], quoted: ReadonlySet<string>): boolean {
  if (rest.length === 0) return key === head;
  if (!key.startsWith(head)) return false;
  for (let end = head.length + 1; end <= key.length; end++) {
    if (quoted.has(key.slice(head.length, end)) && fits(key.slice(end), rest, quoted)) return true;
  }
  return false;
}

/** Each as `catalogue: key`. */
export function unusedMessages(
  catalogues: readonly (WrittenCatalogue & { file: string })[],
  sources: Sources,
): string[] {
  const uses = Object.entries(sources).flatMap(([file, text]) => usesIn(file, text));
  const quoted = new Set(
    Object.values(sources).flatMap((text) => text.match(/(?<=['"])[\w.-]+(?=['"])/g) ?? []),
  );
  return catalogues.flatMap(({ name, texts, file }) => {
    const own = uses.filter(({ of }) => of === file);
    return Object.keys(texts)
      .filter((key) => !own.some(({ use }) => use === null || fits(key, use, quoted)))
      .map((key) => `${name}: ${key}`);
  });
}
