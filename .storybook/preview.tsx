import type { Preview } from '@storybook/react-vite';
import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';
import { lazy } from 'react';
import { catchNavigation } from './catch-navigation.ts';
import { offerControls } from './controls/offer-controls.ts';
import { withLiveArgs } from './controls/with-live-args.tsx';
import { joinDocsPage } from './docs-frame.ts';
import { languageGlobals, languageTypes, withLanguage } from './languages/toolbar.tsx';
import { MODES, VIEWPORTS } from './modes.ts';
import { clearAllMocks } from './test-api.ts';
import { showKeptTheme } from './theme-builder/page-theme.ts';
import { withEffectsRun } from './with-effects-run.tsx';
import './preview.css';

catchNavigation();
showKeptTheme();

const viewportOptions = Object.fromEntries(
  Object.entries(VIEWPORTS).map(([name, { width, height }]) => [
    name,
    { name: `${name}, ${width} px`, styles: { width: `${width}px`, height: `${height}px` } },
  ]),
);

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    ...languageTypes,
    theme: {
      description: 'Colour theme',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  initialGlobals: { theme: 'light', ...languageGlobals, ...joinDocsPage() },
  argTypesEnhancers: [offerControls],
  parameters: {
    // The addon turns `region` off by default. Here no rule is off.
    a11y: { test: 'error', config: { rules: [{ id: 'region', enabled: true }] } },
    docs: {
      page: lazy(async () => ({ default: (await import('./docs-page.tsx')).DocsPage })),
      // A story's code does not run once pasted. The page's example is the code to copy.
      canvas: { sourceState: 'none' },
      // Or Storybook would still write that code out, at every change of a control.
      source: { type: 'code' },
    },
    chromatic: { modes: MODES },
    viewport: { options: viewportOptions },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Tokens',
          'Patterns',
          ['Tracker on a phone', 'Signal desk', 'Console list', 'Form with errors'],
          'Screens',
          'Actions',
          'Forms',
          'Overlays',
          'Feedback',
          'Display',
          'Navigation',
          'Layout',
          'Site',
          'Console',
        ],
      },
    },
  },
  // Storybook 10 clears only the spies of its own test package.
  beforeEach: () => {
    clearAllMocks();
  },
  decorators: [
    withLiveArgs,
    withEffectsRun,
    withLanguage,
    (Story, { globals, parameters }) => {
      document.documentElement.classList.toggle('dark', globals.theme === 'dark');
      // A fullscreen story is a whole page, and brings its own landmarks.
      if (parameters.layout === 'fullscreen') return <Story />;
      return (
        <main>
          <Story />
        </main>
      );
    },
  ],
};

export default preview;
