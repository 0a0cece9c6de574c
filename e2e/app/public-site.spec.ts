import { createAccount, holdToken } from './support/accounts.ts';
import { expect, expectAccessible, FAILED_REQUEST, test } from './support/fixtures.ts';

test('the header marks the current page, and offers a guest Login and Sign up', async ({
  page,
}) => {
  await page.goto('/about');
  const link = (name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });
  await expect(link('About')).toHaveAttribute('aria-current', 'page');
  await expect(link('Home')).not.toHaveAttribute('aria-current');
  await expect(link('Contact')).toHaveAttribute('href', 'https://example.com/group');
  await expect(link('Login')).toHaveAttribute('href', '/signin');
  await expect(link('Sign up')).toHaveAttribute('href', '/signup');
  await expect(link('Dashboard')).toHaveCount(0);
});

test('with a token the header offers the Dashboard instead', async ({ page, demo }) => {
  await holdToken(page, await createAccount(demo));
  await page.goto('/about');
  await expect(page.getByRole('link', { name: 'Dashboard' })).toHaveAttribute('href', '/dashboard');
  await expect(page.getByRole('link', { name: 'Login' })).toHaveCount(0);
});

test('on a phone the menu opens, and closes on a change of page', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/privacy-policy');
  const nav = page.getByRole('navigation', { name: 'Site' });
  await page.getByRole('button', { name: 'Menu' }).click();
  await nav.getByRole('link', { name: 'About' }).click();
  await expect(page).toHaveURL('/about');
  await expect(nav).toBeHidden();
});

test('the footer links the site, warns of the risk and gives the year', async ({ page }) => {
  await page.goto('/about');
  const footer = page.getByRole('contentinfo');
  await expect(footer.getByRole('heading')).toHaveText(['Product', 'Company', 'Follow Us']);
  await expect(footer.getByRole('link', { name: 'Record' })).toBeVisible();
  const hrefs = await footer
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(hrefs).toEqual([
    '/',
    '/record',
    '/pricing',
    '/contact',
    '/about',
    '/terms',
    '/privacy-policy',
    'https://example.com/channel',
    'https://example.com/shorts',
    'https://example.com/videos',
  ]);
  await expect(footer).toContainText('no result is guaranteed');
  await expect(footer).toContainText(`© ${new Date().getFullYear()} S.O`);
});

test('Features scrolls to its section from any page, and other links start at the top', async ({
  page,
}) => {
  await page.goto('/about');
  const footer = page.getByRole('contentinfo');
  const heading = page.getByRole('heading', { name: 'Our Features' });
  await footer.getByRole('link', { name: 'Features' }).click();
  await expect(heading).toBeInViewport();
  await expect(page.getByText('Watch the welcome')).toBeVisible();
  await footer.getByRole('link', { name: 'Features' }).click();
  await expect(heading).toBeInViewport();
  await footer.getByRole('link', { name: 'Privacy Policy' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Privacy Policy' })).toBeInViewport();
});

test('About shows two of its eight paragraphs until asked for more', async ({ page }) => {
  await page.goto('/about');
  const id = await page.getByRole('button', { name: 'Show More' }).getAttribute('aria-controls');
  const paragraphs = page.locator(`[id="${id}"] p`);
  await expect(paragraphs).toHaveCount(2);
  await page.getByRole('button', { name: 'Show More' }).click();
  await expect(paragraphs).toHaveCount(8);
  await page.getByRole('button', { name: 'Show Less' }).click();
  await expect(paragraphs).toHaveCount(2);
  await expect(page.getByRole('link', { name: 'Get in Touch' })).toHaveAttribute(
    'href',
    'https://example.com/channel',
  );
});

test('the policy has the ten rules, and is right that no cookie is set', async ({
  page,
  context,
  demo,
}) => {
  await holdToken(page, await createAccount(demo));
  await page.goto('/privacy-policy');
  await expect(page.getByRole('region', { name: 'The rules' }).getByRole('listitem')).toHaveText([
    /No refunds/,
    /Broker disputes/,
    /before you buy/,
    /own risk/,
    /conservative/,
    /Join on the dashboard/,
    /permanent ban/,
    /instructions/,
    /respectful/,
    /incorrect BTC address/,
  ]);
  await expect(page.getByRole('region', { name: 'What we keep' })).toContainText('no cookies');
  expect(await context.cookies()).toEqual([]);
});

test('an unknown address leads back to the dashboard', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(page.getByRole('link', { name: 'Back to Home Page' })).toHaveAttribute(
    'href',
    '/dashboard',
  );
});

test('a page that cannot be drawn offers support and a reload that mends it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/A broken page/);
  const body = "export default () => { throw new Error('A broken page'); }";
  await page.route(/about-page/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
  await page.goto('/about');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops! Something went wrong');
  await expect(page.getByRole('alert')).toContainText(
    'An unexpected error has occurred. Please try reloading the page, or contact support:',
  );
  await expect(page.locator('a[href="mailto:support@example.com"]')).toBeVisible();
  await expect(page.locator('a[href="https://example.com/support"]')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toHaveText(`© ${new Date().getFullYear()} S.O`);
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload Page' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Who We Are');
});

test('a public page whose code cannot be fetched says so, inside the header and footer', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST, /dynamically imported module/);
  await page.route(/about-page/, (route) => route.abort());
  await page.goto('/about');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page could not be loaded');
  await page.getByRole('banner').getByRole('link', { name: 'Pricing' }).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(
    'This page could not be loaded',
  );
});

test('the site works in a browser that blocks site data', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto('/about');
  await page
    .getByRole('banner')
    .getByRole('button', { name: /theme|dark/i })
    .or(page.getByRole('switch'))
    .first()
    .click();
  await expect(page.locator('html')).toHaveClass(/dark/);
});
