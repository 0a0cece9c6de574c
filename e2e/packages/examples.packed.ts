import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { preview, type PreviewServer } from 'vite';
import { PACKAGES, REPOSITORY, run, scratch } from './consumer.ts';
import { readmeBlocks } from './readme-blocks.ts';

/** All that a reader is offered to copy, by a name such as `ui/forms/otp-input` or `ui/readme-1`. */
const EXAMPLES = new Map(
  PACKAGES.flatMap((name) => {
    const source = join(REPOSITORY, 'packages', name, 'src');
    const files = readdirSync(source, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.example.tsx'))
      .map((path): [string, string] => [
        `${name}/${path.replace('.example.tsx', '')}`,
        readFileSync(join(source, path), 'utf8'),
      ]);
    const blocks = readmeBlocks(name, 'tsx').map((code, index): [string, string] => [
      `${name}/readme-${index + 1}`,
      code,
    ]);
    return [...files, ...blocks];
  }),
);

const gallery = (...parts: string[]) => scratch('plain', 'gallery', ...parts);

let server: PreviewServer;
const address = () => server.resolvedUrls?.local[0] ?? '';

async function show(page: Page, name: string) {
  await page.goto(`${address()}#${name}`);
  return page.locator(`[data-example="${name}"]`);
}

test.beforeAll(async () => {
  cpSync(new URL('templates/gallery', import.meta.url), gallery(), { recursive: true });
  for (const [name, code] of EXAMPLES) {
    const file = gallery('pasted', `${name}.tsx`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  // React reports a missing key or a misplaced element only in its development build.
  writeFileSync(gallery('.env'), 'NODE_ENV=development\n');
  run(scratch('plain'), 'env', '-u', 'NODE_ENV', 'npx', 'vite', 'build', 'gallery');
  server = await preview({
    configFile: false,
    root: gallery(),
    preview: { host: '127.0.0.1', port: 0 },
  });
});
test.afterAll(() => server.close());

test('every example type-checks in an app without Tailwind', () => {
  expect(run(scratch('plain'), 'npx', 'tsc', '-p', 'gallery')).toBe('');
});

test('every example draws on a phone, with no error, and leaves the page free', async ({
  page,
}) => {
  const faults: string[] = [];
  let current = '';
  const fault = (what: string) => faults.push(`${current}: ${what}`);
  page.on('pageerror', (error) => fault(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) fault(message.text());
  });
  await page.route(
    (url) => !url.href.startsWith(address()),
    (route) => {
      fault(`fetches ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.setViewportSize({ width: 360, height: 740 });

  for (current of EXAMPLES.keys()) {
    await show(page, current);
    const found = await page.evaluate(async (name) => {
      for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
      const drawn = document.querySelector<HTMLElement>(`[data-example="${name}"]`);
      return {
        'draws nothing': !drawn?.offsetHeight || drawn.innerText.trim() === '',
        'shows a broken value': /undefined|NaN|\[object /.test(drawn?.innerText ?? ''),
        'scrolls sideways': document.documentElement.scrollWidth > innerWidth,
        'takes the focus': document.activeElement !== document.body,
        'locks the page': getComputedStyle(document.body).pointerEvents === 'none',
      };
    }, current);
    for (const [what, isSo] of Object.entries(found)) if (isSo) fault(what);
  }

  expect(EXAMPLES.size).toBeGreaterThan(70);
  expect(faults).toEqual([]);
});

test("OtpInput's example takes digits", async ({ page }) => {
  const example = await show(page, 'ui/forms/otp-input');
  await example.getByLabel('Code').pressSequentially('12a3456');
  await expect(example.locator('[data-slot=otp-box]')).toHaveText(['1', '2', '3', '4', '5', '6']);
  await expect(example.getByRole('status')).toHaveText('You entered 123456.');
});

test("ConfirmDialog's example opens, cancels and confirms", async ({ page }) => {
  const example = await show(page, 'ui/overlays/confirm-dialog');
  const dialog = page.getByRole('alertdialog', { name: 'Reset this day?' });
  for (const [answer, marks] of [
    ['Keep Marks', '7'],
    ['Delete Marks', '0'],
  ] as const) {
    await example.getByRole('button', { name: 'Reset Day' }).click();
    await dialog.getByRole('button', { name: answer }).click();
    await expect(dialog).toBeHidden();
    await expect(example.getByRole('definition')).toHaveText(marks);
  }
});

test("DataTable's example shows cells, turns its pages and searches", async ({ page }) => {
  const example = await show(page, 'ui/display/data-table');
  await expect(example.getByRole('cell')).toHaveCount(15);
  await example.getByRole('button', { name: 'Next page' }).click();
  await expect(example.getByRole('cell')).toHaveText(['Femi Adeyemi', 'Monthly', '15']);
  await example.getByRole('searchbox').fill('carla');
  await example.getByRole('searchbox').press('Enter');
  await expect(example.getByRole('cell')).toHaveText(['Carla Ruiz', 'Yearly', '112']);
});

test("the README's first example is laid out, and answers", async ({ page }) => {
  const example = await show(page, 'ui/readme-1');
  await expect(example.getByRole('button', { name: 'Save' })).toHaveCSS('height', '40px');
  await example.getByLabel('Plan name').fill('Morning');
  await example.getByLabel('Plan name').press('Enter');
  await expect(example.getByRole('status')).toHaveText('Saved as Morning.');
});
