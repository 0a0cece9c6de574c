import { describe, expect, test } from 'vitest';
import { PSEUDO } from '../../../test/pseudo-language.ts';
import { testShop } from '../../../test/test-shop.ts';
import { ADMIN, testServer, type Client } from '../../../test/test-server.ts';
import type { AdminPlan, Plan, TranslatedSubject } from '../../contract.ts';
import { SECOND } from '../../platform/runtime/time.ts';

const PLANS = '/payment/stripe/products';
const PT = 'pt-BR';

const speaking = (language?: string) => ({ headers: language ? { 'x-language': language } : {} });
const read = async (client: Client, path: string, language?: string, query?: object) =>
  (await client.get(path, query, speaking(language))).data;
const wordsOf = (plans: Plan[]) =>
  plans.flatMap(({ name, description, features }) => [name, description, ...features]);
/** The pseudo-language has no plain letter. */
const inEnglish = (texts: string[]) => texts.filter((text) => /[a-z]{2}/.test(text));

function consoleOf(admin: Client) {
  return {
    translate: (kind: string, id: string, texts: object, more: object = {}) =>
      admin.put('/admin/texts', { kind, id, language: PT, texts, ...more }),
    subject: async (id: string, language = PT): Promise<TranslatedSubject> =>
      (await read(admin, '/admin/texts', undefined, { language })).find(
        (each: TranslatedSubject) => each.id === id,
      ),
    editSite: async (edits: object) =>
      admin.put('/admin/site', { ...(await read(admin, '/admin/site')), ...edits }),
    editMonthly: async (edits: object) => {
      const plans: AdminPlan[] = await read(admin, '/admin/plans');
      return admin.put('/admin/plans', { ...plans[1], price: '49', ...edits });
    },
    audit: async (): Promise<string[]> =>
      (await read(admin, '/admin/audit')).map(({ summary }: { summary: string }) => summary),
  };
}

async function openConsole() {
  const api = await testServer();
  const admin = await api.user(ADMIN);
  const monthly = async (language?: string): Promise<Plan> =>
    (await read(api.guest, PLANS, language))[1];
  return { api, admin, guest: api.guest, monthly, ...consoleOf(admin) };
}

describe('the languages offered', () => {
  test('can be fewer, never none, and an old form cannot undo the choice', async () => {
    const { admin, guest, audit } = await openConsole();
    const seen = await read(admin, '/admin/languages');
    expect(seen).toMatchObject({ offered: seen.available, channel: 'en', written: 'en', gaps: [] });

    const choice = { ...seen, offered: [PT, 'es', PT], channel: PT };
    for (const offered of [[], ['en', 'tlh']]) {
      const { body } = await admin.put('/admin/languages', { ...choice, offered });
      expect(Object.keys(body.errors)).toEqual(['offered']);
    }
    await admin.put('/admin/languages', choice);
    expect((await admin.put('/admin/languages', choice)).status).toBe(200);
    expect((await admin.put('/admin/languages', seen)).code).toBe('stale_revision');
    expect((await read(guest, '/site')).languages).toEqual(['es', PT]);
    expect(await audit()).toEqual([
      expect.stringContaining('to "es, pt-BR"; signal channel from "en" to "pt-BR"'),
    ]);
  });
});

describe('a default text', () => {
  test('is translated on the way out, and stays as stored for editors and older clients', async () => {
    const { api, admin, guest } = await openConsole();
    const before = await api.everything();
    expect(inEnglish(wordsOf(await read(guest, PLANS, PSEUDO)))).toEqual([]);
    const site = await read(guest, '/site', PSEUDO);
    const pages = ['rules', 'terms', 'privacy', 'about'].map(async (slug) =>
      (await read(guest, '/site/page', PSEUDO, { slug })).markdown.slice(0, 40),
    );
    expect(inEnglish([site.tagline, site.hero_headline, ...(await Promise.all(pages))])).toEqual(
      [],
    );

    expect(await read(guest, PLANS, 'en')).toEqual(await read(guest, PLANS));
    for (const path of ['/admin/site', '/admin/plans', '/admin/pages']) {
      expect(await read(admin, path, PSEUDO)).toEqual(await read(admin, path));
    }
    expect(await api.everything()).toBe(before);
  });

  test('stays translated through a renaming, and is given as written once edited', async () => {
    const { guest, monthly, editSite, editMonthly } = await openConsole();
    await editSite({ name: '$& 7', tagline: 'Ours' });
    const { features } = await monthly();
    await editMonthly({ name: 'Gold', features: [...features, 'Our group'] });

    const plan = await monthly(PSEUDO);
    expect(plan.features[0]).toMatch(/^\$& 7 Ţ/);
    expect(inEnglish(wordsOf([plan]))).toEqual(['Gold', 'Our group']);
    expect((await read(guest, '/site', PSEUDO)).tagline).toBe('Ours');
  });

  test('is not frozen by a form that sends its translation back', async () => {
    const { subject, translate, audit } = await openConsole();
    const { fields } = await subject('monthly', PSEUDO);
    const texts = Object.fromEntries(fields.map(({ name, built_in }) => [name, built_in]));
    expect((await translate('plan', 'monthly', texts, { language: PSEUDO })).status).toBe(200);
    expect((await subject('monthly', PSEUDO)).status).toBe('built_in');
    expect(await audit()).toEqual([]);
  });
});

describe("the operator's own text", () => {
  test('reaches only its language, and goes when it is emptied', async () => {
    const { guest, editSite, subject, translate, audit } = await openConsole();
    await editSite({ tagline: 'Ours' });
    expect((await subject('site')).status).toBe('missing');
    expect((await subject('site', 'en')).status).toBe('original');
    await translate('site', 'site', { tagline: '  Nosso {lema} ' });
    await translate('site', 'site', { tagline: 'In English' }, { language: 'en' });

    const tagline = async (language?: string) => (await read(guest, '/site', language)).tagline;
    expect(await Promise.all([PT, 'pt-PT', 'es', 'en', undefined].map(tagline))).toEqual([
      'Nosso {lema}',
      'Nosso {lema}',
      'Ours',
      'In English',
      'Ours',
    ]);
    expect(await audit()).toContain(
      'Changed the pt-BR text of "S.O": Tagline from none to "Nosso {lema}".',
    );
    await translate('site', 'site', { tagline: '' });
    expect(await tagline(PT)).toBe('Ours');
  });

  test('is held back once its original changes, until it is saved again', async () => {
    const { admin, monthly, editMonthly, subject, translate } = await openConsole();
    await editMonthly({ description: '30 days' });
    const texts = { description: '30 dias' };
    const first = await subject('monthly');
    await translate('plan', 'monthly', texts, first);
    expect((await translate('plan', 'monthly', texts, first)).status).toBe(200);
    const { revision } = await subject('monthly');

    await editMonthly({ description: '20 days' });
    expect((await monthly(PT)).description).toBe('20 days');
    expect((await translate('plan', 'monthly', texts, { revision })).code).toBe('stale_revision');
    expect((await read(admin, '/admin/languages')).gaps).toContainEqual({
      language: PT,
      kind: 'plan',
      missing: 0,
      outdated: 1,
    });
    const now = await subject('monthly');
    expect(now.fields[1]).toMatchObject({ text: '30 dias', written_for: '30 days' });
    await translate('plan', 'monthly', texts, now);
    expect((await monthly(PT)).description).toBe('30 dias');
  });

  test('follows the site’s new name in a plan’s features', async () => {
    const { monthly, editSite, translate } = await openConsole();
    await translate('plan', 'monthly', { features: 'Planilha S.O\r\n\nSinais' });
    await editSite({ name: 'Pips' });
    expect((await monthly(PT)).features).toEqual(['Planilha Pips', 'Sinais']);
  });

  test('obeys the rules of its original, and a refusal saves no field', async () => {
    const { api, translate } = await openConsole();
    const before = await api.everything();
    const refused = async (texts: object) =>
      (await translate('plan', 'monthly', texts)).body.errors;
    expect(await refused({ description: 'Boa', name: 'x'.repeat(61) })).toEqual({
      name: expect.stringContaining('60'),
    });
    expect(await refused({ features: 'x\n'.repeat(21) })).toHaveProperty('features');
    expect(await refused({ name: 'a\0b' })).toHaveProperty('name');
    expect(await refused({ price: '1' })).toHaveProperty('texts');
    expect((await translate('plan', 'gone', { name: 'Ouro' })).status).toBe(404);
    expect(await api.everything()).toBe(before);
  });

  test('of the Terms is a new version, and each version reads as it did', async () => {
    const { admin, guest, translate } = await openConsole();
    await admin.put('/admin/pages', { slug: 'terms', markdown: 'One', version: 1 });
    await translate('page', 'terms', { markdown: 'Um' });
    await translate('page', 'terms', { markdown: 'Um, revisto' });
    await admin.put('/admin/pages', { slug: 'terms', markdown: 'Two', version: 4 });

    const versions = (language?: string) =>
      Promise.all(
        [2, 3, 4, 5].map(
          async (version) =>
            (await read(guest, '/site/page', language, { slug: 'terms', version })).markdown,
        ),
      );
    expect(await versions(PT)).toEqual(['One', 'Um', 'Um, revisto', 'Two']);
    expect(await versions()).toEqual(['One', 'One', 'One', 'Two']);
    expect((await read(guest, '/site', PT)).terms_version).toBe(5);
  });

  test('of a default page outlasts a change in that default', async () => {
    const { guest, editSite, translate } = await openConsole();
    await translate('page', 'faq', { markdown: '## Dúvidas' });
    await editSite({ brokers: ['Another'] });
    const page = (language?: string) => read(guest, '/site/page', language, { slug: 'faq' });
    expect(await page(PT)).toMatchObject({ markdown: '## Dúvidas', is_default: false });
    expect(await page()).toMatchObject({ is_default: true });
  });

  test('names a way to pay, in the list and in a claim, and titles a tutorial', async () => {
    const { api, admin, translate } = await openConsole();
    const member = await api.member();
    const method = { name: 'Bank', instructions: 'Pay', address: '1' };
    const { id } = (await admin.post('/admin/payment-methods', method)).data;
    await translate('method', id, { name: 'Banco', instructions: 'Pague' });
    await translate('plan', 'monthly', { name: 'Ouro' });
    await member.post('/payment/claims', { plan_id: 'monthly', method_id: id, reference: 'R1' });
    expect(await read(member, '/payment/methods', PT)).toEqual([
      { id, name: 'Banco', instructions: 'Pague', address: '1' },
    ]);
    expect(await read(member, '/payment/claims', PT)).toMatchObject([
      { method_name: 'Banco', plan_name: 'Ouro' },
    ]);
    expect(await read(admin, '/admin/payment-methods', PT)).toEqual([{ id, ...method }]);

    const [section] = (await admin.post('/admin/tutorials/sections', { title: 'Start' })).data;
    const lecture = { section_id: section.id, title: 'First', link: '/a.mp4', duration: '1:00' };
    const [{ lectures }] = (await admin.post('/admin/tutorials/lectures', lecture)).data;
    await translate('tutorial', section.id, { title: 'Início' });
    await translate('tutorial', lectures[0].id, { title: 'Primeira' });
    expect(await read(member, '/videos/tutorials', PT)).toMatchObject([
      { title: 'Início', lectures: [{ title: 'Primeira' }] },
    ]);
  });

  test('comes with an announcement, once, and can be added afterwards', async () => {
    const { api, admin, translate } = await openConsole();
    const member = await api.member();
    await member.post('/profile/language', { language: PT });
    const translations = [{ language: PT, title: 'Feriado', message: 'Sem sinais.' }];
    const sent = {
      id: 'one',
      title: 'Holiday',
      message: 'None.',
      audience: 'all',
      by_mail: true,
      translations,
    };
    await admin.post('/admin/announcements', sent);
    expect((await admin.post('/admin/announcements', sent)).status).toBe(200);
    const other = [{ ...translations[0], title: 'Outro' }];
    expect((await admin.post('/admin/announcements', { ...sent, translations: other })).code).toBe(
      'idempotency_key_reused',
    );
    await api.jobs.announcements.run();
    api.wait(5 * SECOND);
    await api.jobs.bulkMail.run();
    const mails = await api.mails();
    expect(mails.map(({ subject }) => String(subject)).sort()).toEqual(['Feriado', 'Holiday']);
    expect(mails.find(({ subject }) => subject === 'Feriado')?.text).toContain('Sem sinais.');
    await translate('announcement', 'one', { title: 'Festivo' }, { language: 'es' });

    const title = async (language?: string) =>
      (await read(member, '/announcements', language)).announcements[0].title;
    expect(await Promise.all([PT, 'es', undefined].map(title))).toEqual([
      'Feriado',
      'Festivo',
      'Holiday',
    ]);
  });
});

test('a purchase keeps the name that it was bought under, in each language', async () => {
  const { api, buyer, stripe, deliver } = await testShop();
  const { translate, editMonthly } = consoleOf(await api.user(ADMIN));
  await translate('plan', 'monthly', { name: 'Ouro' });
  const choose = (more: object = {}) =>
    buyer.post('/payment/create-checkout-session', { plan_id: 'monthly', ...more }, speaking(PT));
  const shown = { price: 100, currency: 'usd', days: 30, renews: false };
  expect(await choose({ shown })).toMatchObject({ code: 'plan_changed', data: { name: 'Ouro' } });
  const checkout = stripe.checkoutAt((await choose()).data.checkout_url);
  expect(checkout.params['line_items[0][price_data][product_data][name]']).toMatch(/^Ouro /);
  await deliver(checkout.pay());
  expect((await api.mails()).at(-1)?.text).toContain('Ouro');
  await editMonthly({ name: 'Platinum' });
  await translate('plan', 'monthly', { name: 'Platina' });

  const session = { session_id: checkout.session.id };
  expect((await buyer.post('/payment/confirm', session, speaking(PT))).data).toMatchObject({
    plan_name: 'Ouro',
    user: { active_plan: 'Ouro' },
  });
  expect(await read(buyer, '/payment/purchases', PT)).toMatchObject({
    plans: [{ plan_name: 'Ouro' }],
    payments: [{ plan_name: 'Ouro' }],
  });
  expect(inEnglish([(await read(buyer, '/auth/me', PSEUDO)).active_plan])).toEqual([]);
  expect((await buyer.me()).active_plan).toBe('Monthly');
});
