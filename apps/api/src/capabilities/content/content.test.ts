import { describe, expect, test } from 'vitest';
import { atOnce, statusesOf, testServer } from '../../../test/test-server.ts';
import { HOUR } from '../../platform/runtime/time.ts';

test('a new site has the default texts, placeholder links and no videos', async () => {
  const api = await testServer();
  const { data } = await api.guest.get('/site');
  expect(data).toMatchObject({
    name: 'S.O',
    tagline: 'Profits Through Trading',
    hero_headline: 'Turn Every Trade Into a Win',
    support_email: 'support@example.com',
  });
  expect(data.brokers).toHaveLength(5);
  expect(data.languages).toEqual(expect.arrayContaining(['en', 'es', 'pt-BR']));
  expect(await api.guest.get('/videos/welcome-video')).toMatchObject({
    status: 200,
    body: { success: false, data: null },
  });
  expect((await (await api.member()).get('/videos/tutorials')).body).toMatchObject({
    success: true,
    data: [],
  });
});

test('a link that is not http(s) never reaches a page', async () => {
  const api = await testServer();
  await api.db
    .insertInto('site_settings')
    .values(
      ['gate_bot_url', 'welcome_video_url'].map((name) => ({ name, value: 'javascript:alert(1)' })),
    )
    .execute();
  expect((await api.guest.get('/site')).data.gate_bot_url).toBe('https://example.com/bot');
  expect((await api.guest.get('/videos/welcome-video')).data).toBeNull();
  expect(api.logged[0]).toContain('gate_bot_url');
});

test('tutorials come in order, with the counts and times of what can be played', async () => {
  const api = await testServer();
  await api.db
    .insertInto('tutorial_sections')
    .values([
      { id: 'late', position: 3, title: 'Late' },
      { id: 'empty', position: 2, title: 'Empty' },
      { id: 'early', position: 1, title: 'Early' },
    ])
    .execute();
  await api.db
    .insertInto('lectures')
    .values([
      {
        id: 'b',
        section_id: 'early',
        position: 2,
        title: 'B',
        link: 'https://vimeo.com/1',
        seconds: 3750,
      },
      { id: 'a', section_id: 'early', position: 1, title: 'A', link: '/a.mp4', seconds: 245 },
      {
        id: 'broken',
        section_id: 'early',
        position: 3,
        title: 'Broken',
        link: 'nothing',
        seconds: 600,
      },
      { id: 'c', section_id: 'late', position: 1, title: 'C', link: '/c.mp4', seconds: 59 },
    ])
    .execute();
  expect((await (await api.member()).get('/videos/tutorials')).data).toMatchObject([
    {
      title: 'Early',
      totalLectures: 2,
      totalTime: '1 h 7 min',
      lectures: [
        { title: 'A', duration: '4:05', kind: 'file', src: '/a.mp4' },
        { title: 'B', duration: '1:02:30', kind: 'embed', src: 'https://player.vimeo.com/video/1' },
      ],
    },
    { title: 'Late', totalTime: '1 min', lectures: [{ duration: '0:59' }] },
  ]);
});

describe('a contact message', () => {
  const note = { name: 'Sample Visitor', email: 'visitor@example.com', message: 'Hello' };

  test('is stored and mailed to support as plain text, whatever it holds', async () => {
    const api = await testServer();
    const name = '<b>"Zoë"</b>\r\nBcc: other@example.com';
    const message = `<script>alert('100%_')</script>\nSecond line \u001b[2J`;
    expect(
      (await api.guest.post('/auth/contact-us', { ...note, name, message })).body.message,
    ).toBe('Message sent successfully!');

    expect(await api.db.selectFrom('contact_messages').selectAll().execute()).toMatchObject([
      { ...note, name, message },
    ]);
    const [mail] = await api.mails();
    expect(mail).toMatchObject({
      to: [{ address: 'support@example.com' }],
      replyTo: [{ address: note.email }],
      subject: 'S.O contact form: <b>"Zoë"</b> Bcc: other@example.com',
    });
    expect(mail?.text?.replaceAll('\r', '')).toContain(message);
    expect([mail?.html, mail?.bcc]).toEqual([undefined, undefined]);
    expect(api.printed.join()).not.toContain('\u001b');
  });

  test('names its missing fields in the order of the form', async () => {
    const { body } = await (
      await testServer()
    ).guest.post('/auth/contact-us', { name: ' ', email: '', message: '\n' });
    expect(Object.values(body.errors)).toEqual([
      'Name is required.',
      'Email is required.',
      'Message is required.',
    ]);
  });

  test('is limited to five an hour from a sender, and ten from a network address', async () => {
    const api = await testServer();
    const send = (email = note.email) => api.guest.post('/auth/contact-us', { ...note, email });
    const fiveOfSix = [200, 200, 200, 200, 200, 429];
    expect(statusesOf(await atOnce(6, () => send()))).toEqual(fiveOfSix);
    expect(statusesOf(await atOnce(6, (index) => send(`${index}@example.com`)))).toEqual(fiveOfSix);
    expect(await api.mails()).toHaveLength(10);
    api.wait(HOUR);
    expect((await send()).status).toBe(200);
  });
});
