import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import worked from '../../../cases/signals.json' with { type: 'json' };
import { readPaste, readSignals } from './read-signals.ts';

const styled = (capitalA: number, smallA: number, zero: number) => (text: string) =>
  text.replace(/[A-Za-z\d]/g, (one) => {
    const [from, to] = /\d/.test(one) ? [48, zero] : one < 'a' ? [65, capitalA] : [97, smallA];
    return String.fromCodePoint(to + one.charCodeAt(0) - from);
  });
const eachLine = (change: (line: string) => string) => (text: string) =>
  text.replace(/^.+$/gm, change);

const RESPELLINGS: Record<string, (text: string) => string> = {
  'as written': (text) => text,
  'in capitals': (text) => text.toUpperCase(),
  'in small letters': (text) => text.toLowerCase(),
  'with Windows line ends': (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'with old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'with Unicode line ends': (text) => text.replaceAll('\n', '\u2028'),
  'double-spaced': (text) => text.replaceAll('\n', '\n\n'),
  'with no blank lines': (text) => text.replace(/\n+/g, '\n'),
  'with wide gaps': (text) => eachLine((line) => `\t ${line}  `)(text.replaceAll(' ', '   ')),
  'with hard spaces': (text) => `\ufeff${text.replaceAll(' ', '\u00a0\u200b')}`,
  'with spaces round its marks': (text) => text.replace(/[;=/:()-]/g, ' $& '),
  'with no spaces round its marks': (text) => text.replace(/ *([;=:(→+]) */g, '$1'),
  'with other decoration': eachLine((line) => `🔥 ${line} 🚀✨`),
  'with ticks for bullets': eachLine((line) => `✅ ${line}`),
  'with other arrows': (text) => text.replace(/[🟥🔴🔽]/gu, '⬇️').replace(/[🟩🟢🔼]/gu, '⬆️'),
  'in Markdown': eachLine((line) => `**${line}**`),
  'in bold letters': styled(0x1d5d4, 0x1d5ee, 0x1d7ec),
  'in typewriter letters': styled(0x1d670, 0x1d68a, 0x1d7f6),
  'in full-width letters': styled(0xff21, 0xff41, 0xff10),
  'in small capitals': (text) =>
    text.replace(/[a-z]/gi, (one) => 'ᴀʙᴄᴅᴇғɢʜɪᴊᴋʟᴍɴᴏᴘǫʀsᴛᴜᴠᴡxʏᴢ'[parseInt(one, 36) - 10]!),
};

describe.each(Object.entries(RESPELLINGS))('a worked message %s', (_name, respell) => {
  it('means what the case says', () => {
    const meanings = worked.cases.map(({ text }) => {
      const { signals, unread } = readSignals(respell(text));
      if (signals.length > 0) return [text, unread.length > 0 ? unread : signals];
      return [text, unread.length > 0 ? 'ambiguous' : 'not_a_signal'];
    });
    expect(meanings).toEqual(worked.cases.map(({ text, expected }) => [text, expected]));
  });
});

/** Each part as `asset direction time zone expiry gales`, or its code. */
const brief = (text: string) =>
  readPaste(text).map(
    ({ code, fields: one }) =>
      code ??
      `${one.asset}${one.otc ? ' OTC' : ''} ${one.direction} ${one.entry_time} ${one.utc_offset} ${one.expiry_seconds} ${one.gales}`,
  );

it.each<[string, ...string[]]>([
  [
    '📊 Ativo: EUR/USD (OTC)\n⏰ Horário: 14h35\n⏳ Expiração: cinco minutos\n🟢 Direção: COMPRA\nCaso não vença de primeira, faça até 2 proteções\nHorário de Brasília',
    'EUR/USD OTC up 14:35 -03:00 300 2',
  ],
  [
    'Señal 🔔\nPar: GBP-JPY\nHora de entrada: 9:05 a.m. (GMT−5)\nVencimiento: 1 minuto\nDirección: VENTA\nSin martingala',
    'GBP/JPY down 09:05 -05:00 60 0',
  ],
  [
    '💰5 minutos de expiração\nUSD/JPY;10:20;CALL 🟩\n\n🕐TEMPO ATÉ 10:25\n\n1º GALE —>TEMPO ATÉ 10:30\n2º GALE —TEMPO ATÉ 10:35\n\n📲 Clique para abrir a corretora 👇',
    'USD/JPY up 10:20 null 300 2',
  ],
  ['EUR/USD;23:58;PUT\nRuns until 00:03', 'EUR/USD down 23:58 null 300 null'],
  ['EURUSD 10:00 - 10:02 call', 'EUR/USD up 10:00 null 120 null'],
  [
    '1) 09:15 eurusd_otc ➡️ put 1m G1\n2) 09:20 BTCUSDT call 30s',
    'EUR/USD OTC down 09:15 null 60 1',
    'BTC/USDT up 09:20 null 30 null',
  ],
  [
    'M5:\nEURUSD 10:00 CALL\nGBPUSD 10:05 PUT\n\nM1:\nUSDJPY 11:00 PUT',
    'EUR/USD up 10:00 null 300 null',
    'GBP/USD down 10:05 null 300 null',
    'USD/JPY down 11:00 null 60 null',
  ],
  [
    'M5;EURUSD;10:00;CALL\nM5;AAPL;10:05;PUT\n\nUTC+5:30, max 2 gales',
    'EUR/USD up 10:00 +05:30 300 2',
    'AAPL down 10:05 +05:30 300 2',
  ],
  [
    'EURUSD OTC M1\n10:00 CALL\n10:07 PUT',
    'EUR/USD OTC up 10:00 null 60 null',
    'EUR/USD OTC down 10:07 null 60 null',
  ],
  [
    '🛰 Desk [M1]\n\nNZDJPY\nM1\n18:42\nput\n\n🛰 Desk [M5]\n\nEURUSD\nM5\n18:50\ncall',
    'NZD/JPY down 18:42 null 60 null',
    'EUR/USD up 18:50 null 300 null',
  ],
  [
    'Expiry 5 minutes\nGBP/CHF;15:10;PUT\nRuns until 15:15\nExpiry 1 minute\nEUR/CHF;15:30;CALL\nRuns until 15:31',
    'GBP/CHF down 15:10 null 300 null',
    'EUR/CHF up 15:30 null 60 null',
  ],
  [
    'BUY\nEURUSD\n12:00 AM\n1 min\n\nSELL\nGBPUSD\n12:05 PM\n2 min',
    'EUR/USD up 00:00 null 60 null',
    'GBP/USD down 12:05 null 120 null',
  ],
  [
    'We begin in ten minutes. All times UTC-3, all trades 5 minutes.\nEURUSD 10:00 CALL',
    'EUR/USD up 10:00 -03:00 300 null',
  ],
  ['Desk, [18.05.2026 14:02]\nEURUSD\n14:05\nM1\nPUT', 'EUR/USD down 14:05 null 60 null'],
  [
    'Asset: Crypto IDX\nEntry: 10:00:30\nExpiry: 30 seconds\nDirection: ⬆️',
    'CRYPTO IDX up 10:00:30 null 30 null',
  ],
  ['Lista OTC\nM1;EURUSD;10:00;CALL', 'EUR/USD OTC up 10:00 null 60 null'],
  [
    '📈 EUR/USD\nM1\n10:00\nPUT\nWin rate: 91%\nOur paid room needs only 1-step martingale.',
    'EUR/USD down 10:00 null 60 null',
  ],
  [
    'EUR/USD\nExpiration 5M\nEntry at 10:00\nBUY\nMartingale levels\n1️⃣ 10:05\n2️⃣ 10:10',
    'EUR/USD up 10:00 null 300 2',
  ],
  [
    'M1;EURUSD;10:00;CALL\nM1;EURUDS;10:05;PUT\nM1;GBPUSD;10:70;PUT\nM1;USDCAD;10:15;PUT',
    'EUR/USD up 10:00 null 60 null',
    'no_asset',
    'bad_time',
    'USD/CAD down 10:15 null 60 null',
  ],
  ['M1;EURUSD;10:00;CALL\n\nWon on gale 1 ✅', 'EUR/USD up 10:00 null 60 null'],
  ['M1;EURUSD;10:00;CALL\nWon on gale 1 ✅', 'EUR/USD up 10:00 null 60 null'],
  ['EUR/USD\nM5\n10:00\n📈 Direction: PUT\nUse up to 2 gales', 'EUR/USD down 10:00 null 300 2'],
  ['UTC-3 gale 1\nM5;NZDCAD;16:45;CALL', 'NZD/CAD up 16:45 -03:00 300 1'],
  [
    'CALL\n10:00 EURUSD M5\n10:10 GBPUSD M5\n🔴 PUT 🔴\n11:00 USDJPY M5',
    'EUR/USD up 10:00 null 300 null',
    'GBP/USD up 10:10 null 300 null',
    'USD/JPY down 11:00 null 300 null',
  ],
  ['🟢\n10:00 EURUSD M5\n🔴\n11:00 USDJPY M5', 'no_direction', 'no_direction'],
  ['📉\n10:00 EURUSD M5\nCALL', 'EUR/USD up 10:00 null 300 null'],
  [
    'M5;EURUSD;10:00;CALL\nSinais OTC da noite\nM5;GBPUSD;18:00;PUT\nMercado aberto\nM5;USDJPY;21:00;PUT',
    'EUR/USD up 10:00 null 300 null',
    'GBP/USD OTC down 18:00 null 300 null',
    'USD/JPY down 21:00 null 300 null',
  ],
  ['M5;EURUSD;10:00;CALL\nAll pairs are OTC', 'EUR/USD OTC up 10:00 null 300 null'],
  ['Evite OTC\nM5;EURUSD;10:00;CALL', 'EUR/USD up 10:00 null 300 null'],
  ['OTC was rough last night\nM5;EURUSD;10:00;CALL', 'EUR/USD up 10:00 null 300 null'],
  ['No OTC\nM5;EURUSD;10:00;CALL', 'EUR/USD up 10:00 null 300 null'],
  ['🇪🇺 EUR 🇺🇸 USD-OTCq 10:00 CALL M1', 'EUR/USD OTC up 10:00 null 60 null'],
  ['EUR/USD 2:30 de la tarde, venta, 5 minutos', 'EUR/USD down 14:30 null 300 null'],
  ['EUR/USD às 8h30 da noite compra M5', 'EUR/USD up 20:30 null 300 null'],
  ['EURUSD 10:00 CALL M1\nNão use gale', 'EUR/USD up 10:00 null 60 0'],
  ['Do not use martingale\nEURUSD 10:00 CALL M1', 'EUR/USD up 10:00 null 60 0'],
  ['EURUSD 10:00 CALL M1\nMartingale 2.2x', 'EUR/USD up 10:00 null 60 null'],
  ['Bangladesh time\nUTC+6\nEURUSD 10:00 CALL M1', 'EUR/USD up 10:00 +06:00 60 null'],
  ['Pair: EUR/USD\nTime: 10:00\nExpiry: 1 min 30 sec\nPUT', 'EUR/USD down 10:00 null 90 null'],
  ['EURUSD 10:00 CALL M5 - Profit 💰', 'maybe_result'],
  ['EURUSD 10:00 CALL M5 profit 87%', 'EUR/USD up 10:00 null 300 null'],
  ['EURUSD M5 10:00 no call', 'unclear_wording'],
  ['Hora de Colombia\nEURUSD 10:00 CALL M1', 'unclear_zone'],
  ['EURUSD 10:00 CALL M5 (London time)', 'unclear_zone'],
  ['EURUSD 10:00 CALL 3-5 min', 'two_expiries'],
  ['GBPUSD 10:00 M5 alta volatilidade', 'no_direction'],
  ['Boeing Company OTC 10:15 call 1 min', 'no_asset'],
  ['EUR/USD 10:00 M5, up to 2 gales', 'no_direction'],
  ['🔥🔥\n👎', 'no_asset'],
  ['EURUSD-OTC\nM1\n18:42\nput\nWIN ✅'],
  ['M5 EURUSD 10:00 CALL 🟥', 'two_directions'],
  ['M5 EURUSD 10:00 CALL PUT', 'two_directions'],
  ['📈 EUR/USD\nM1\n10:00', 'no_direction'],
  ['M5 EURUSD GBPUSD 10:00 CALL', 'two_assets'],
  ['M5 EURUSD 10:00 10:30 CALL', 'two_times'],
  ['Expiry 5 minutes\nM1;EURUSD;10:00;CALL', 'two_expiries'],
  ['M5 EURUSD 10:00 CALL\nGale 1: 10:07', 'two_expiries'],
  ['EURUSD 10:00 CALL 6 hours', 'bad_expiry'],
  ['M5 EURUSD 10:00 CALL 5 gales', 'bad_gales'],
  ['1 gale\nM5 EURUSD 10:00 CALL\nGale 1: 10:05\nGale 2: 10:10', 'two_gale_counts'],
  ['M5 EURUSD 10:00 EST CALL', 'unclear_zone'],
  ['Time zone: Lisbon\nM5 EURUSD 10:00 CALL', 'unclear_zone'],
  ['M5 EURUSD 10:00 CALL ✅', 'maybe_result'],
  ['CANCELLED: M5 EURUSD 10:00 CALL', 'unclear_wording'],
  ['Did anyone take EURUSD 10:00 call M5?', 'unclear_wording'],
  ['Resultados de hoje\nM5;EURUSD;10:00;CALL ✅\nM5;GBPUSD;10:10;PUT ❌'],
  ['M5;EURUSD;10:00;CALL WIN'],
  ['EURUSD-OTC\nM1\n18:42\nput\nResult: WIN ✅'],
  ['Bom dia! EURUSD está muito volátil hoje, cuidado pessoal 📈'],
  ['EURUSD went up'],
  ['Call me at 10:30 if you want to sign up for the course'],
  [''],
])('reads %j', (text, ...expected) => {
  expect(brief(text)).toEqual(expected);
});

it('gives each unread part with its own text', () => {
  expect(readSignals('M1;EURUSD;10:00;CALL\n  AUDNZD 17:25 CALL ').unread).toEqual([
    { text: 'AUDNZD 17:25 CALL', code: 'no_expiry' },
  ]);
});

it('takes 200 signals, and refuses more, or more than 20 kB, as a whole', () => {
  const rows = (count: number) => 'M1;EURUSD;10:00;CALL\n'.repeat(count);
  expect(readSignals(rows(200)).signals).toHaveLength(200);
  expect(readSignals(rows(201))).toMatchObject({ signals: [], unread: [{ code: 'too_many' }] });
  expect(readSignals(rows(1) + '🔥'.repeat(5000))).toMatchObject({
    signals: [],
    unread: [{ code: 'too_long' }],
  });
});

it('gives only whole, valid signals, whatever the pieces and their order', () => {
  const pieces = worked.cases.flatMap(({ text }) => text.split(/(?<=[\n ;])/));
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30 });
  fc.assert(
    fc.property(texts, (text) => {
      for (const signal of readSignals(text.join('')).signals) {
        expect(Object.keys(signal)).toHaveLength(7);
        expect(signal.entry_time).toMatch(/^([01]\d|2[0-3])(:[0-5]\d){1,2}$/);
        expect(signal.expiry_seconds).toBeGreaterThanOrEqual(5);
      }
    }),
    { seed: 13, numRuns: 300 },
  );
});
