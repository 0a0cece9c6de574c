import { expect, it } from 'vitest';
import { NOW } from '../../test/example-signals.ts';
import { checkDrafts, draftSignal, readPaste, type SignalTerms } from './index.ts';

const DESK = { zone: 'America/Sao_Paulo', gales: 2, expiry_seconds: 60, payout: '87.00' };

function checked(text: string, { now = NOW, zone = DESK.zone, known = [] as SignalTerms[] } = {}) {
  const drafts = readPaste(text).map((part) => draftSignal(part, { ...DESK, zone }, now));
  return checkDrafts(drafts, known, now);
}
const entries = (...given: Parameters<typeof checked>) =>
  checked(...given).map(({ fault, terms }) => fault ?? terms?.entry_at.slice(0, 16));

it("takes the desk's zone, gales and payout only where the message is silent", () => {
  expect(checked('M5;EURUSD;10:00;CALL')[0]?.terms).toMatchObject({
    entry_at: '2026-05-18T13:00:00.000Z',
    gales: 2,
    payout: '87.00',
  });
  expect(checked('UTC+5:30, no gale, payout 92%\nM5;EURUSD;20:00;CALL')[0]?.terms).toMatchObject({
    entry_at: '2026-05-18T14:30:00.000Z',
    gales: 0,
    payout: '92',
  });
});

it('does not move an entry that has passed to tomorrow', () => {
  expect(entries('M1;EURUSD;05:59;CALL\nM1;EURUSD;06:01;CALL')).toEqual([
    'passed',
    '2026-05-18T09:01',
  ]);
});

it("takes today from the message's zone, not from UTC", () => {
  const now = Date.parse('2026-05-18T01:00:00Z');
  expect(entries('M1;EURUSD;23:00;CALL', { now })).toEqual(['2026-05-18T02:00']);
});

it.each([
  ['Lista 19/05', '2026-05-19T13:00'],
  ['List 05/19', '2026-05-19T13:00'],
  ['Sinais de amanhã', '2026-05-19T13:00'],
  ['Lista de la mañana', '2026-05-18T13:00'],
  ['20 de mayo', '2026-05-20T13:00'],
  ['Lista da tarde 14/03', 'passed'],
  ['Lista 19.05', '2026-05-19T13:00'],
  ['Signals 5/19', '2026-05-19T13:00'],
  ['Signals 24/7', '2026-05-18T13:00'],
  ['Signals for Monday', '2026-05-18T13:00'],
  ['Sinais para quarta-feira', '2026-05-20T13:00'],
  ['Señales del domingo', '2026-05-24T13:00'],
  ['Signals from Tuesday to Friday', '2026-05-18T13:00'],
  ['See you on Friday', '2026-05-18T13:00'],
  ['Lista 06/07', 'unclear_date'],
  ['2026-08-01', 'too_far'],
])('dates a list that is headed "%s"', (heading, entry) => {
  expect(entries(`${heading}\nM1;EURUSD;10:00;CALL`)).toEqual([entry]);
});

it('dates a row by its own column', () => {
  expect(entries('EURUSD,19/05/2026,10:00,CALL,M5')).toEqual(['2026-05-19T13:00']);
});

it('does not guess at a time that the clocks skip or repeat', () => {
  const at = (day: string, time: string) =>
    entries(`M1;EURUSD;${time};CALL`, {
      zone: 'Europe/Madrid',
      now: Date.parse(`${day}T00:00+02:00`) + 3_600_000,
    });
  expect([at('2026-03-29', '02:30'), at('2026-10-25', '02:30')].flat()).toEqual([
    'clock_change',
    'clock_change',
  ]);
  expect(at('2026-03-29', '03:30')).toEqual(['2026-03-29T01:30']);
});

it('holds back a signal that is published already, or pasted twice', () => {
  const row = 'M1;EURUSD;10:00;CALL\n';
  expect(entries(row + row)).toEqual(['2026-05-18T13:00', 'duplicate']);
  expect(entries(row, { known: [checked(row)[0]!.terms!] })).toEqual(['duplicate']);
});
