import type { Page } from '@playwright/test';
import { adminRouteTable } from '../../apps/web/src/routing/admin-route-table.ts';
import { routeTable } from '../../apps/web/src/routing/route-table.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/fixtures.ts';
import { holdDemoAccount } from './support/site-data.ts';

const ROUTES = [...routeTable, ...adminRouteTable];
const VISITORS = { user: 'member', member: 'member', admin: 'admin' } as const;

test('every route has a title and a description of its own', async ({ page, demo }) => {
  test.slow();
  await page.addInitScript(() => localStorage.setItem('userEmail', 'trader@example.com'));
  const guestsFirst = ROUTES.toSorted(
    (a, b) => Number(a.access in VISITORS) - Number(b.access in VISITORS),
  );
  for (const { path, access, title, description } of guestsFirst) {
    if (access === 'user' || access === 'member' || access === 'admin') {
      await holdDemoAccount(page, demo, VISITORS[access]);
    }
    await page.goto(`${path === '*' ? '/no-such-page' : path}?email=member@example.com`);
    await expect(page).toHaveTitle(`${title} · S.O`);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', description);
  }
  const pages = [...new Map(ROUTES.map((route) => [route.Page, route])).values()];
  expect(new Set(pages.map(({ title }) => title)).size).toBe(pages.length);
  expect(new Set(pages.map(({ description }) => description)).size).toBe(pages.length);
});

const PRICING = 'Simple, Transparent Pricing for Everyone';
const press = (name: string | RegExp) => (page: Page) =>
  page.getByRole('button', { name }).first().click();

interface Screen {
  path: string;
  as?: 'member' | 'admin';
  heading: string;
  /** Text that is there only once the page has all its data. */
  last?: string;
  open?: (page: Page) => Promise<void>;
}

const SCREENS: Screen[] = [
  { path: '/', heading: 'Turn Every Trade Into a Win', last: 'Watch the welcome' },
  { path: '/about', heading: 'Who We Are', last: 'Get in Touch' },
  { path: '/privacy-policy', heading: 'Privacy Policy' },
  { path: '/contact', heading: 'Contact Us', last: 'Chat with support' },
  { path: '/contact', as: 'member', heading: 'Contact Us', last: 'Chat with support' },
  { path: '/pricing?checkout=cancelled', heading: PRICING, last: '$129.00' },
  { path: '/pricing', as: 'member', heading: PRICING, last: '$129.00' },
  { path: '/payment-success', as: 'member', heading: 'Your plan is active' },
  { path: '/payment-error', heading: 'Payment Failed' },
  { path: '/tutorials', as: 'member', heading: 'Tutorials', open: press(/Getting started/) },
  { path: '/profile', as: 'member', heading: 'Profile' },
  { path: '/admin/dashboard', as: 'admin', heading: 'Users', last: 'Inactive' },
  {
    path: '/admin/member?email=member@example.com',
    as: 'admin',
    heading: 'Sample Member',
    last: 'Grants',
  },
  { path: '/admin/plans', as: 'admin', heading: 'Plans', last: '$129.00' },
  { path: '/admin/tutorials', as: 'admin', heading: 'Tutorial library', last: 'Broker setup' },
  {
    path: '/admin/welcome-video',
    as: 'admin',
    heading: 'Welcome video',
    last: 'On the home page now',
  },
  { path: '/admin/languages', as: 'admin', heading: 'Languages', last: 'Broker setup' },
  { path: '/admin/site', as: 'admin', heading: 'Site settings', last: 'Office address' },
  { path: '/admin/inbox', as: 'admin', heading: 'Inbox', last: 'Mark as handled' },
  { path: '/admin/audit', as: 'admin', heading: 'Audit log', last: 'Banned' },
  { path: '/admin/setup', as: 'admin', heading: 'Set-up', last: 'Failing deliveries' },
  { path: '/no-such-page', heading: "We can't seem to find the page you are looking for!" },
];

for (const { path, as, heading, last, open } of SCREENS) {
  test(`${path}, for ${as ?? 'guest'}s, is accessible in both themes and fits a phone`, async ({
    page,
    demo,
  }) => {
    if (as) await holdDemoAccount(page, demo, as);
    const hosts = new Set<string>();
    page.on('request', (request) => {
      if (request.url().startsWith('http')) hosts.add(new URL(request.url()).origin);
    });
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    if (last) await expect(page.getByText(last).first()).toBeVisible();
    await open?.(page);
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByRole('button', { name: 'Switch to dark theme' }).click();
    await expect(page.locator('html')).toHaveClass('dark');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    expect([...hosts]).toEqual([demo.url]);
  });
}

test("nothing on the demo's set-up checklist is failing", async ({ page, demo }) => {
  await holdDemoAccount(page, demo, 'admin');
  await page.goto('/admin/setup');
  await expect(page.getByText('The keys are for test mode')).toBeVisible();
  await expect(page.getByText('Failing', { exact: true })).toHaveCount(0);
});
