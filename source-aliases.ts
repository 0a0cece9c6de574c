import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const sources: Record<string, string> = {
  '@app/messages': 'packages/messages/src/index.ts',
  '@app/messages/formats': 'packages/messages/src/formats.ts',
  '@app/messages/translator': 'packages/messages/src/translator.ts',
  '@app/messages/locale': 'packages/messages/src/locale.ts',
  '@app/messages/match-locale': 'packages/messages/src/match-locale.ts',
  '@app/messages/translations': 'packages/messages/src/translations.ts',
  '@app/ui': 'packages/ui/src/index.ts',
  '@app/ui/styles.css': 'packages/ui/src/styles.css',
  '@app/ui/theme.css': 'packages/ui/src/theme.css',
  '@app/ui/font.css': 'packages/ui/src/font.css',
  '@app/tracker-kit': 'packages/tracker-kit/src/index.ts',
  '@app/tracker-kit/brand': 'packages/tracker-kit/src/brand/index.ts',
  '@app/tracker-kit/react': 'packages/tracker-kit/src/react/index.ts',
  '@app/tracker-kit/statements': 'packages/tracker-kit/src/statements/index.ts',
  '@app/tracker-kit/signals': 'packages/tracker-kit/src/signals/index.ts',
  '@app/tracker-kit/styles.css': 'packages/tracker-kit/src/react/styles.css',
};

/** Points Vite, Vitest and Storybook at the packages' sources, so an edit shows without a build. */
export const sourceAliases: Alias[] = Object.entries(sources).map(([entry, file]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)),
}));
