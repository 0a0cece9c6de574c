import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { CATALOGUE_FILE, compiled, viteMessages } from '../../packages/messages/compile-away.ts';
import { readCatalogues } from '../../packages/messages/english.ts';
import type { Locale } from '../../packages/messages/src/locale.ts';
import { folderOf, manifestOf, pageOf } from './src/language/files.ts';

const BUILT_FILE = /[\\/]web[\\/]src[\\/]language[\\/]built\.ts$/;
const LANGUAGE = '@@language@@';
/** The minifier chooses its own quotes. */
const PLACEHOLDER = /(["'`])(@@[^"'`\s]+@@)\1/g;
const SCRIPT = /assets\/[\w.-]+\.js\b/g;

const read = (file: string): string => readFileSync(new URL(file, import.meta.url), 'utf8');

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The page or the manifest, with the texts of `web.shell` in a language. */
function reworded(file: string, { messages }: Locale, escape: (text: string) => string): string {
  const { name, texts } = readCatalogues(read('src/language/shell/messages.ts')).t!;
  return Object.entries(texts).reduce((text, [key, english]) => {
    const translated = messages?.[name]?.[key];
    return typeof translated === 'string' ? text.replace(english, () => escape(translated)) : text;
  }, file);
}

const textOf = (file: Rolldown.OutputChunk | Rolldown.OutputAsset): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

interface ScriptsByLanguage {
  /** For the app's build. */
  app: Plugin[];
  /** For the build of a worker, whose script the app's build then takes in. */
  worker: () => Plugin[];
}

/**
 * Builds the app once, with a placeholder for each catalogue, and writes every script once for each
 * language. A reader then fetches only their own words, and only with the code that shows them.
 * The development server has every language in one module instead.
 * @param locales English first.
 */
export function scriptsByLanguage(locales: readonly Locale[]): ScriptsByLanguage {
  /** For each placeholder, the code that takes its place in each of `locales`. */
  const fillings = new Map([
    [LANGUAGE, locales.map(({ code }) => JSON.stringify(JSON.stringify(code)))],
  ]);

  function placeholderFor(name: string, english: object): string {
    const filling = locales.map(({ messages }) =>
      JSON.stringify(
        Object.fromEntries(
          Object.entries(english).map(([key, text]) => [key, messages?.[name]?.[key] ?? text]),
        ),
      ),
    );
    // A script's name is a hash of its code, and must change when only a translation does.
    const placeholder = `@@${createHash('sha256').update(filling.join()).digest('hex')}@@`;
    fillings.set(placeholder, filling);
    return placeholder;
  }

  const placeholders = (): Plugin => ({
    name: 'language-placeholders',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: { include: CATALOGUE_FILE, exclude: /node_modules/ } },
      handler: (source) => ({ code: compiled(source, placeholderFor), map: null }),
    },
  });

  const list: Plugin = {
    name: 'language-list',
    enforce: 'pre',
    load: {
      filter: { id: BUILT_FILE },
      handler() {
        const isBuild = this.environment.mode === 'build';
        const listed = locales.map(({ code, direction, messages }) => ({
          code,
          direction: direction === 'rtl' ? direction : undefined,
          messages: isBuild ? undefined : messages,
        }));
        // Parsed, so that the minifier cannot settle a comparison with the placeholder.
        const built = isBuild ? `JSON.parse('${LANGUAGE}')` : 'undefined';
        return `export const LANGUAGES = ${JSON.stringify(listed)}; export const BUILT_IN = ${built};`;
      },
    },
  };

  const copies: Plugin = {
    name: 'scripts-by-language',
    apply: 'build',
    generateBundle: {
      // After Vite has written the page, and each script's list of what to preload.
      order: 'post',
      handler(_options, bundle) {
        const scripts = new Map(
          Object.values(bundle)
            .filter(({ fileName }) => fileName.endsWith('.js'))
            .map((file) => [file.fileName, { file, text: textOf(file) }]),
        );
        const emit = (fileName: string, source: string): string =>
          this.emitFile({ type: 'asset', fileName, source });

        for (const [place, locale] of locales.entries()) {
          const { code, direction = 'ltr' } = locale;
          const moved = (path: string): string =>
            scripts.has(path) ? folderOf(code) + basename(path) : path;
          for (const [path, { file, text }] of scripts) {
            const filled = text
              .replace(SCRIPT, moved)
              .replace(
                PLACEHOLDER,
                (all, _quote, name: string) => fillings.get(name)?.[place] ?? all,
              );
            if (/@@([\da-f]{64}|language)@@/.test(filled))
              this.error(`A placeholder is left in ${path}.`);
            if (place > 0) emit(moved(path), filled);
            else if (file.type === 'chunk') file.code = filled;
            else file.source = filled;
          }
          if (place === 0) continue;

          const page = textOf(bundle['index.html']!)
            .replace(SCRIPT, moved)
            .replace('<html lang="en"', `<html lang="${code}" dir="${direction}"`)
            .replace('manifest.webmanifest', manifestOf(code));
          emit(pageOf(code), reworded(page, locale, escapeHtml));
          const manifest = JSON.parse(
            reworded(read('public/manifest.webmanifest'), locale, escapeJson),
          );
          emit(manifestOf(code), JSON.stringify({ ...manifest, lang: code, dir: direction }));
        }
      },
    },
  };

  return {
    app: [{ ...viteMessages(), apply: 'serve' }, placeholders(), list, copies],
    worker: () => [placeholders()],
  };
}
