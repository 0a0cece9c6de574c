import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';
import { trackerOn } from './support/tracker.ts';

const LOAD_ERRORS = [FAILED_REQUEST, /dynamically imported module/];

test('scripts are sent compressed and cached for good, and the page is not cached', async ({
  request,
}) => {
  const page = await request.get('/dashboard');
  const script = /\/assets\/[^"]+\.js/.exec(await page.text())![0];
  expect(page.headers()['cache-control']).toBe('no-cache');
  for (const encoding of ['br', 'gzip']) {
    const reply = await request.get(script, { headers: { 'accept-encoding': encoding } });
    expect(reply.headers()).toMatchObject({
      'content-encoding': encoding,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: expect.stringMatching(/accept-encoding/i),
    });
  }
});

test('a tab left open across a deploy loads the new build by itself', async ({
  page,
  member: _member,
  expectedErrors,
}) => {
  expectedErrors.push(...LOAD_ERRORS);
  await trackerOn(page).open();
  await page.route(/history-page/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.route('/', (route) =>
    route.fulfill({ body: '<script src="/assets/newer.js"></script>' }),
  );
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('History');
});

test('a page that cannot be fetched offline leaves the rest of the app standing', async ({
  page,
  context,
  member: _member,
  expectedErrors,
}) => {
  expectedErrors.push(...LOAD_ERRORS);
  await trackerOn(page).open();
  await context.setOffline(true);
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page could not be loaded');
  await context.setOffline(false);
  await page.getByRole('link', { name: 'Tracker' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('S.O Tracker');
});
