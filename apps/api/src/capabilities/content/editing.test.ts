import { expect, test } from 'vitest';
import { ADMIN, testServer } from '../../../test/test-server.ts';
import { testShop } from '../../../test/test-shop.ts';
import { parseDuration } from './duration.ts';

async function office() {
  const api = await testServer();
  return { api, admin: await api.user(ADMIN) };
}

test('a changed plan is offered at once, and an open order keeps its price', async () => {
  const { api, checkOut, deliver, buyer } = await testShop();
  const admin = await api.user(ADMIN);
  const open = await checkOut();
  const [trial, monthly, twoMonths] = (await admin.get('/admin/plans')).data;
  const edits = {
    name: 'Gold',
    price: '59,50',
    features: ['Signals', ' ', 'Tracker'],
    stripe_product_id: 'prod_1',
  };
  await admin.put('/admin/plans', { ...monthly, ...edits, is_popular: true });
  expect((await api.guest.get('/payment/stripe/products')).data[1]).toMatchObject({
    ...edits,
    price: 5950,
    features: ['Signals', 'Tracker'],
    is_popular: true,
  });
  expect((await checkOut('prod_1')).session.amount_total).toBe(5950);
  await deliver(open.pay());
  expect(
    (await admin.get('/admin/users/detail', { email: buyer.email })).data.payments,
  ).toMatchObject([{ amount: 4900, plan_name: 'Monthly' }]);

  const refusalOf = async (plan: object) => (await admin.put('/admin/plans', plan)).body.message;
  expect(await refusalOf({ ...trial, price: '1' })).toBe('Price must be 0 for the trial.');
  expect(await refusalOf({ ...monthly, price: '0' })).toBe('Price must be at least 0.50.');
  expect(await refusalOf({ ...twoMonths, stripe_product_id: 'prod_1' })).toContain(
    'already linked to "Gold"',
  );
  expect(await refusalOf({ ...twoMonths, stripe_product_id: 'price_1' })).toContain('prod_');
});

test('site settings show at once, take only http(s) links, and clear the checklist', async () => {
  const { api, admin } = await office();
  const checklist = async () => (await admin.get('/admin/checklist')).data;
  expect(await checklist()).toMatchObject({
    items: expect.arrayContaining(
      ['mail', 'stripe', 'telegram', 'site'].map((id) =>
        expect.objectContaining({ id, status: 'unset' }),
      ),
    ),
    failing: [],
  });
  const site = (await admin.get('/admin/site')).data;
  for (const gate_bot_url of ['javascript:alert(1)', 'ftp://example.com', 'https://a b', '@bot']) {
    expect((await admin.put('/admin/site', { ...site, gate_bot_url })).body.message).toContain(
      'http(s)',
    );
  }
  expect((await admin.put('/admin/site', { ...site, currency: 'JPY' })).body.message).toContain(
    'two decimals',
  );

  const links = Object.keys(site).filter((name) => name.endsWith('_url'));
  const own = {
    ...site,
    ...Object.fromEntries(links.map((name) => [name, `example.com/${name}`])),
    support_email: 'Help@example.com',
    office_address: '',
    brokers: ['First, Ltd', 'Second'],
  };
  await admin.put('/admin/site', own);
  expect((await api.guest.get('/site')).data).toMatchObject({
    gate_bot_url: 'https://example.com/gate_bot_url',
    support_email: 'help@example.com',
    brokers: own.brokers,
  });
  expect((await checklist()).items[3].detail).toBe('Still at their defaults: headline.');
  await admin.put('/admin/site', { ...own, hero_headline: 'Trade to a plan' });
  expect((await checklist()).items[3].status).toBe('done');
});

test('the welcome video is set from a pasted link, and removed by an empty one', async () => {
  const { api, admin } = await office();
  const set = (link: string) => admin.put('/admin/welcome-video', { link, thumbnail_url: '' });
  const shown = async () => (await api.guest.get('/videos/welcome-video')).data;
  await set(' youtu.be/abcdefghijk?t=5 ');
  expect((await set('https://example.com/page')).status).toBe(422);
  expect((await shown()).src).toBe('https://www.youtube-nocookie.com/embed/abcdefghijk?start=5');
  await set('');
  expect(await shown()).toBeNull();
});

test('sections and lectures are added, reordered, moved and deleted, as members then see them', async () => {
  const { api, admin } = await office();
  const member = await api.member();
  const [sections, lectures] = ['/admin/tutorials/sections', '/admin/tutorials/lectures'];
  const outline = async () =>
    (await member.get('/videos/tutorials')).data
      .map(
        (section: { title: string; lectures: { title: string }[] }) =>
          `${section.title}:${section.lectures.map(({ title }) => title).join('')}`,
      )
      .join(' ');
  await admin.post(sections, { title: 'One' });
  const [one, two] = (await admin.post(sections, { title: 'Two' })).data;
  const add = (title: string, section_id: string) =>
    admin.post(lectures, { section_id, title, link: 'vimeo.com/1', duration: '4:05' });
  await add('A', one.id);
  await add('B', one.id);
  const [a, b] = (await add('C', two.id)).data[0].lectures;
  expect([await outline(), a.duration]).toEqual(['One:AB Two:C', '4:05']);

  await admin.put(`${sections}/order`, { ids: [two.id, one.id] });
  await admin.put(`${lectures}/order`, { section_id: one.id, ids: [b.id, a.id] });
  expect(await outline()).toBe('Two:C One:BA');
  expect((await admin.put(`${sections}/order`, { ids: [one.id, one.id] })).code).toBe(
    'stale_order',
  );
  await admin.put(lectures, { ...b, section_id: two.id });
  expect(await outline()).toBe('Two:CB One:A');
  await admin.delete(sections, { id: one.id });
  await admin.delete(lectures, { id: b.id });
  expect(await outline()).toBe('Two:C');
  expect([
    (await admin.delete(lectures, { id: a.id })).status,
    (await add('D', one.id)).status,
  ]).toEqual([404, 404]);
});

test.each([
  ['4:05', 245],
  [' 04 : 05 ', 245],
  ['４：０５', 245],
  ['1:02:30', 3750],
  ['75:00', 4500],
  ['12 min', 720],
  ['1 h 5 min', 3900],
  ['4M5S', 245],
  ['4', null],
  ['4.05', null],
  ['4:5', null],
  ['4:60', null],
  ['1:75:00', null],
  ['1 2 min', null],
])('the duration %j is read as %j seconds', (typed, seconds) => {
  expect(parseDuration(typed)).toBe(seconds);
});

test('the inbox lists messages newest first, and each can be handled and reopened', async () => {
  const { api, admin } = await office();
  for (const message of ['First', '<b>Second</b>']) {
    api.wait(1);
    await api.guest.post('/auth/contact-us', {
      name: 'Sample',
      email: 'visitor@example.com',
      message,
    });
  }
  const inbox = async (query = {}) => (await admin.get('/admin/inbox', query)).body;
  const { data } = await inbox();
  expect(data).toMatchObject([
    { message: '<b>Second</b>', handled_at: null },
    { message: 'First' },
  ]);
  expect(await inbox({ per_page: 1, page_number: 2 })).toMatchObject({
    data: [data[1]],
    total_pages: 2,
  });

  await admin.put('/admin/inbox', { id: data[0].id, is_handled: true });
  expect((await inbox({ status: 'open' })).data).toEqual([data[1]]);
  expect((await inbox({ status: 'handled' })).data).toMatchObject([
    { handled_at: expect.any(String) },
  ]);
  expect((await admin.get('/admin/figures')).data.unhandled_messages).toBe(1);
  await admin.put('/admin/inbox', { id: data[0].id, is_handled: false });
  expect((await inbox({ status: 'open' })).total).toBe(2);
});

test('a Telegram link can be given as @name, and a video site’s cannot', async () => {
  const { admin } = await office();
  const site = (await admin.get('/admin/site')).data;
  const saved = await admin.put('/admin/site', { ...site, gate_bot_url: ' @example_bot ' });
  expect(saved.data.gate_bot_url).toBe('https://t.me/example_bot');
  expect((await admin.put('/admin/site', { ...site, video_site_url: '@example' })).status).toBe(
    422,
  );
});
