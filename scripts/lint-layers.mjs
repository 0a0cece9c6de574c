// Oxlint rules that hold imports to the layers in docs/development.md. Imports of types count too.
import { dirname, resolve, sep } from 'node:path';

/**
 * The server's folders, top first. One may import only those after it, so there can be no circle.
 * Folders under a `*` share a place, and so cannot import each other.
 */
const SERVER_LAYERS = [
  '.',
  'commands',
  'across',
  'capabilities/*',
  'capabilities',
  'accounts',
  'platform/audit',
  'platform/spreadsheet',
  'platform/throttle',
  'platform/outbox',
  'platform/site',
  'platform/http',
  'platform',
  'platform/database',
  'platform/config',
  'platform/input',
  'platform/runtime',
];

/** @type {(file: string, root: string) => string[] | undefined} The folders between the two. */
function foldersUnder(file, root) {
  const [, inside] = file.replaceAll(sep, '/').split(`/${root}/`);
  return inside?.split('/').slice(0, -1);
}

/** @type {(file: string) => { name: string, place: number } | undefined} */
function layerOf(file) {
  const folders = foldersUnder(file, 'apps/api/src');
  if (!folders) return undefined;
  const [top = '.'] = folders;
  const name = ['capabilities', 'platform'].includes(top) ? folders.slice(0, 2).join('/') : top;
  return {
    name,
    place: SERVER_LAYERS.indexOf(name.replace(/^capabilities\/.+/, 'capabilities/*')),
  };
}

/** @typedef {(file: string, imported: string) => string | undefined} Objection */

/** @type {Objection} */
function againstServerLayers(file, imported) {
  const [from, to] = [layerOf(file), layerOf(imported)];
  if (!from || !to || from.name === to.name) return undefined;
  const unplaced = [from, to].find(({ place }) => place < 0);
  if (unplaced) return `${unplaced.name} has no layer. Give it one in scripts/lint-layers.mjs.`;
  if (to.place === from.place) {
    return `${from.name} must not import ${to.name}. What both need goes below them, and what spans both goes in across.`;
  }
  if (to.place > from.place) return undefined;
  return `${from.name} must not import ${to.name === '.' ? 'the app' : to.name}, which is above it.`;
}

/** @type {Objection} */
function againstCrossedFeatures(file, imported) {
  const [from, to] = [file, imported].map(
    (path) => foldersUnder(path, 'apps/web/src/features')?.[0],
  );
  if (!from || !to || from === to) return undefined;
  return `The feature ${from} must not import ${to}. What both need goes in a package, or beside features.`;
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

/** @param {Objection} objection */
function ruleOf(objection) {
  return {
    /** @param {{ filename: string, report(problem: { node: object, message: string }): void }} context */
    create(context) {
      /** @param {Import} node */
      const check = ({ source }) => {
        if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
        const imported = resolve(dirname(context.filename), source.value);
        const message = objection(context.filename, imported);
        if (message) context.report({ node: source, message });
      };
      return {
        ImportDeclaration: check,
        ImportExpression: check,
        ExportAllDeclaration: check,
        ExportNamedDeclaration: check,
        TSImportType: check,
      };
    },
  };
}

export default {
  meta: { name: 'layers' },
  rules: { server: ruleOf(againstServerLayers), features: ruleOf(againstCrossedFeatures) },
};
