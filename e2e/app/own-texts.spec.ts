import { callApi, holdToken } from './support/accounts.ts';
import { adminOf } from './support/console.ts';
import { expect, expectAccessible, FAILED_REQUEST, toastWith } from './support/fixtures.ts';
import { testAlone as test } from './support/own-demo.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('an operator translates a text on a phone, and is told when it falls behind', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const admin = await adminOf(site);
  await holdToken(page, admin);
  const dialog = page.getByRole('dialog');
  const save = (within = page.getByRole('main')) =>
    within.getByRole('button', { name: 'Save Changes' }).click();
  const inPortuguese = async (path: string) => {
    const headers = { 'x-language': 'pt-BR' };
    return (await (await page.request.get(`/api${path}`, { headers })).json()).data;
  };

  await page.goto('/admin/languages');
  await page.getByRole('checkbox', { name: 'Spanish' }).uncheck();
  await save();
  await expect(toastWith(page, 'Languages saved.')).toBeVisible();
  expect((await inPortuguese('/site')).languages).not.toContain('es');

  await page.goto('/admin/languages?into=pt-BR');
  await page.getByRole('button', { name: 'Edit S.O', exact: true }).click();
  await dialog.getByRole('textbox', { name: 'Headline' }).fill('Opere com um plano');
  const { data: stored } = await callApi(site, 'GET /admin/site', undefined, admin.token);
  await callApi(site, 'PUT /admin/site', { ...stored, tagline: 'Calm trading' }, admin.token);
  await save(dialog);
  await expect(dialog.getByText('was changed after you opened it')).toBeVisible();
  await expect(dialog.getByText('Calm trading')).toBeVisible();
  await expect(dialog.getByRole('textbox', { name: 'Tagline' })).toHaveValue('');
  await expectAccessible(page);
  await save(dialog);
  await expect(dialog).toBeHidden();
  expect(await inPortuguese('/site')).toMatchObject({
    tagline: 'Calm trading',
    hero_headline: 'Opere com um plano',
  });

  await page.goto('/admin/site');
  await page.getByLabel('Headline').fill('Trade to a plan');
  await save();
  await expect(page.getByText('1 translation is out of date')).toBeVisible();
  await page.getByRole('link', { name: 'Review translations' }).click();
  await page.getByRole('button', { name: 'Edit S.O', exact: true }).click();
  await expect(dialog.getByText('Turn Every Trade Into a Win')).toBeVisible();
  await save(dialog);
  await expect(dialog).toBeHidden();
  expect((await inPortuguese('/site')).hero_headline).toBe('Opere com um plano');

  await page.goto('/admin/announcements');
  await page.getByLabel('Title').fill('Holiday');
  await page.getByLabel('Message').fill('No signals.');
  await page.getByLabel('Add a translation: Brazilian Portuguese').check();
  await page.getByLabel('Title: Brazilian Portuguese').fill('Feriado');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByText('or untick this translation')).toBeVisible();
  await page.getByLabel('Message: Brazilian Portuguese').fill('Sem sinais.');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByLabel('Add a translation: Brazilian Portuguese')).not.toBeChecked();
  await page.goto('/admin/languages?into=pt-BR');
  await expect(page.getByRole('listitem').filter({ hasText: 'Feriado' })).toContainText(
    'Translated',
  );
});
