import { resolve } from 'node:path';
import { normalizePath, type ESTree, type Plugin, type Rolldown } from 'vite';

/** An import or a re-export. `names` pairs each name as offered with its name in `from`. */
interface Link {
  from: string;
  isReExport: boolean;
  /** Null for all that `from` has. */
  names: [offered: string, original: string][] | null;
}

type Name = ESTree.ModuleExportName;

const text = (name: Name): string => ('name' in name ? name.name : name.value);

function namesIn(node: ESTree.ImportDeclaration | ESTree.ExportNamedDeclaration): Link['names'] {
  const pairs = node.specifiers.map((one): [string, string] | null => {
    if (one.type === 'ExportSpecifier') return [text(one.exported), text(one.local)];
    return one.type === 'ImportSpecifier' ? [one.local.name, text(one.imported)] : null;
  });
  return pairs.length > 0 && pairs.every((pair) => pair !== null) ? pairs : null;
}

/** The bundler's own graph goes by files, and would have one name from an index need all of it. */
function tracer(context: Rolldown.PluginContext): (files: string[]) => Promise<Set<string>> {
  const parsed = new Map<string, Link[]>();

  async function read(id: string): Promise<Link[]> {
    const known = parsed.get(id);
    if (known) return known;
    const isScript = /\.m?[jt]sx?$/.test(id);
    const body = isScript ? context.parse(context.getModuleInfo(id)?.code ?? '').body : [];
    const links: Link[] = [];
    for (const node of body) {
      if (!('source' in node) || !node.source) continue;
      const from = (await context.resolve(node.source.value, id))?.id ?? '';
      const names = node.type === 'ExportAllDeclaration' ? null : namesIn(node);
      links.push({ from, names, isReExport: node.type !== 'ImportDeclaration' });
    }
    parsed.set(id, links);
    return links;
  }

  /** The file behind an index that `name` comes from. */
  async function origin(id: string, name: string): Promise<string | undefined> {
    const reExports = (await read(id)).filter(({ isReExport }) => isReExport);
    for (const { from, names } of reExports) {
      const original = names?.find(([offered]) => offered === name)?.[1];
      if (original) return (await origin(from, original)) ?? from;
      const behind = !names && (await origin(from, name));
      if (behind) return behind;
    }
    return undefined;
  }

  return async (files) => {
    const needed = new Set(files);
    // An index is not followed, but one that counts as having effects would be a file of its own.
    const indexes = new Set<string>();
    for (const id of needed) {
      for (const { from, names } of await read(id)) {
        (names ? indexes : needed).add(from);
        for (const [, name] of names ?? []) needed.add((await origin(from, name)) ?? from);
      }
    }
    return new Set([...needed, ...indexes]);
  };
}

/**
 * Left alone, each small shared module becomes a file, and a page needs forty requests. With this,
 * shared modules that the same screens need go in one file: few requests, and nothing in them unused.
 * @param screens For each screen that people arrive at, the source files that draw it.
 * @param followers The same for what a screen fetches once it is painted. These take only what no screen needs.
 * @param joined Files that go into another, by name, since one file compresses better than two.
 */
export function chunksByScreen(
  screens: Record<string, string[]>,
  followers: Record<string, string[]>,
  joined: Record<string, string> = {},
): Plugin {
  const needs = new Map<string, Set<string>>();
  let root = '';
  const needing = (id: string, among: object): string[] =>
    Object.keys(among).filter((screen) => needs.get(screen)?.has(id));
  const groups = [
    { name: 'app', tags: ['$initial' as const], priority: 1 },
    {
      name(id: string) {
        const name = needing(id, screens).join('-') || needing(id, followers)[0];
        return name ? (joined[name] ?? name) : null;
      },
      minShareCount: 2,
      includeDependenciesRecursively: false,
    },
  ];
  // The first script lists nearly every file, so only those that the app asks for by name have one.
  const chunkFileNames = ({ isDynamicEntry }: Rolldown.PreRenderedChunk): string =>
    isDynamicEntry ? 'assets/[name]-[hash].js' : 'assets/[hash].js';
  return {
    name: 'chunks-by-screen',
    apply: 'build',
    config: () => ({
      build: { rolldownOptions: { output: { codeSplitting: { groups }, chunkFileNames } } },
    }),
    configResolved: (config) => void (root = config.root),
    async buildEnd(error) {
      if (error) return;
      const trace = tracer(this);
      for (const [screen, files] of Object.entries({ ...screens, ...followers })) {
        const ids = files.map((file) => normalizePath(resolve(root, file)));
        const missing = ids.find((id) => !this.getModuleInfo(id));
        if (missing) this.error(`The screen "${screen}" names ${missing}, which is not built.`);
        needs.set(screen, await trace(ids));
      }
    },
  };
}
