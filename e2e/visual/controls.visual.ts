import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { VIEWPORTS } from '../../.storybook/modes.ts';
import { editsOf, type Control } from './control-edits.ts';
import { bySection, listedStories, openPreview, showStory } from './storybook-page.ts';
import { tryControls } from './try-controls.ts';

const STORIES = listedStories();
const IDLE = new URL('../../.storybook/controls/idle.json', import.meta.url);
const readIdle = (): Record<string, string> => JSON.parse(readFileSync(IDLE, 'utf8'));

/** Rewrites the list's lines for these stories, and drops those of stories that are gone. */
function renewIdle(found: Record<string, string>): void {
  const all = { ...readIdle(), ...found };
  const ids = STORIES.map(({ id }) => id).filter((id) => all[id]);
  const sorted = Object.fromEntries(ids.toSorted().map((id) => [id, all[id]]));
  writeFileSync(IDLE, `${JSON.stringify(sorted, null, 2)}\n`);
}

let page: Page;
const errors: string[] = [];

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage({ locale: 'en-US', timezoneId: 'UTC', reducedMotion: 'reduce' });
  // Where it finds this method, Storybook waits 100 ms for animations after each change.
  await page.addInitScript(() => Reflect.deleteProperty(Document.prototype, 'getAnimations'));
  page.on('pageerror', (error) => errors.push(error.message));
  await openPreview(page, { play: false });
});
test.afterAll(() => page.close());

const controlsOf = (id: string): Promise<Control[]> =>
  page.evaluate(async (storyId) => {
    const { argTypes, initialArgs } = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
    return Object.entries(argTypes).flatMap(([name, { control, options }]) => {
      if (!control?.type || (control.disable && !control.idle)) return [];
      const { value } = JSON.parse(JSON.stringify({ value: initialArgs[name] }));
      return { name, type: control.type, options, value, isIdle: control.idle === true };
    });
  }, id);

for (const [section, stories] of bySection(STORIES)) {
  test(`every control under ${section} changes its story, and none crashes it`, async () => {
    test.slow();
    const isRenewing = test.info().config.updateSnapshots !== 'none';
    const faults: string[] = [];
    const idle: Record<string, string> = {};
    // The first story to offer a prop takes every edit. The others stop at one that works.
    const tried = new Set<string>();

    for (const { id, viewport = 'desktop' } of stories) {
      const controls = (await controlsOf(id)).filter(({ isIdle }) => isRenewing || !isIdle);
      idle[id] = '';
      if (controls.length === 0) continue;
      await page.setViewportSize(VIEWPORTS[viewport]);
      await showStory(page, id);
      const propOf = (name: string) => `${id.split('--')[0]} ${name}`;
      const outcomes = await page.evaluate(tryControls, {
        storyId: id,
        trials: controls.map((control) => ({
          name: control.name,
          edits: editsOf(control),
          triesAll: !tried.has(propOf(control.name)),
        })),
        opener: controls.find(({ name, value }) => /^(mobile|menu)?open$/i.test(name) && !value)
          ?.name,
        // A control is offered for working at once, and fails only after a long wait.
        patience: isRenewing ? 0 : 30,
      });

      for (const [name, outcome] of Object.entries(outcomes)) {
        if (outcome === 'works') tried.add(propOf(name));
        else if (outcome === 'idle' && isRenewing) idle[id] = `${idle[id]} ${name}`.trim();
        else faults.push(`${id}, ${name}: ${outcome}`);
      }
      faults.push(...errors.splice(0).map((error) => `${id}: ${error}`));
    }

    if (isRenewing) renewIdle(idle);
    expect(faults, 'Make an idle control work, or withhold it with --update-snapshots').toEqual([]);
  });
}

test('the list of idle controls names only stories that exist', () => {
  const ids = new Set(STORIES.map(({ id }) => id));
  expect(Object.keys(readIdle()).filter((id) => !ids.has(id))).toEqual([]);
});

// Renewing the list would hide a story that had stopped following its args.
test('the controls that a designer reaches for first are offered', async () => {
  for (const [id, expected] of Object.entries({
    'forms-otpinput--typed': { value: 'text', hint: 'text' },
    'forms-select--by-pointer': { value: 'select', hint: 'text', options: 'object' },
    'forms-datepicker--by-pointer': { value: 'text', min: 'text' },
    'tracker-amountfield--decimal-comma': { value: 'text' },
    'overlays-confirmdialog--warning': { open: 'boolean', description: 'text' },
    'overlays-dialog--with-a-form': { open: 'boolean', title: 'text' },
    'display-datatable--default': { query: 'object' },
    'display-datatable--empty': { empty: 'text' },
    'history-periodstepper--week-across-new-year': { date: 'text' },
    'tracker-riskpanel--example-plan': { winRate: 'text' },
    'navigation-sidebar--expanded': { mobileOpen: 'boolean', activeHref: 'select' },
  })) {
    const offered = (await controlsOf(id)).filter(({ isIdle }) => !isIdle);
    const types = Object.fromEntries(offered.map(({ name, type }) => [name, type]));
    expect.soft(types, id).toMatchObject(expected);
  }
});
