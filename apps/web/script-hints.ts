import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

function scriptsBehind(bundle: Rolldown.OutputBundle, ids: string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(
    chunks.filter(({ moduleIds }) => ids.some((id) => moduleIds.includes(id))),
  );
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].filter(({ isEntry }) => !isEntry).map(({ fileName }) => fileName);
}

/**
 * Lists in the page the scripts that an address needs, in a template, which a browser ignores. The
 * server opens the template of the address that was asked for. That saves a round trip: the first
 * script would otherwise have to arrive and run before the others were known.
 * @param arrivals For each address, the source files that draw it.
 */
export function scriptHints(arrivals: Record<string, string[]>): Plugin {
  let root = '';
  return {
    name: 'script-hints',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: {
      order: 'post',
      handler: (_page, { bundle = {} }) =>
        Object.entries(arrivals).map(([path, files]) => ({
          tag: 'template',
          attrs: { 'data-path': path },
          injectTo: 'head',
          children: scriptsBehind(
            bundle,
            files.map((file) => normalizePath(resolve(root, file))),
          )
            .map((script) => `<link rel="modulepreload" crossorigin href="/${script}">`)
            .join(''),
        })),
    },
  };
}
