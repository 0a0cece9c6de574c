import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

const EXAMPLE = readFileSync(new URL('../../../../../.env.example', import.meta.url), 'utf8');

test('no setting is needed, and an empty one is unset', () => {
  expect(readConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 3000,
    ADMIN_EMAILS: [],
    TRUST_PROXY: 0,
    IP_RATE_LIMIT: true,
  });
});

test('every line of .env.example works once it is uncommented', () => {
  const settings = Object.fromEntries(
    [...EXAMPLE.matchAll(/^# ([A-Z_]+)=(.*)$/gm)].map((line) => line.slice(1)),
  );
  expect(Object.keys(readConfig(settings)).sort()).toEqual(Object.keys(settings).sort());
});

test.each([
  ['HOST', 'http://localhost'],
  ['PORT', 'abc'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/app'],
  ['DATABASE_URL', 'mysql://user:secret@example.com'],
  ['ADMIN_EMAILS', 'a@example.com b@example.com'],
  ['SMTP_URL', 'mail.example.com'],
  ['MAIL_FROM', 'nobody'],
  ['STRIPE_API_URL', 'localhost:1'],
  ['TELEGRAM_BOT_TOKEN', 'my bot'],
  ['TELEGRAM_CHANNEL_ID', '@signals'],
  ['TELEGRAM_WEBHOOK_SECRET', 'two words'],
  ['CORS_ORIGINS', 'https://example.com, *'],
  ['TRUST_PROXY', 'maybe'],
  ['IP_RATE_LIMIT', 'no'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must `));
});

test('half a pair of settings names the other half, and no secret', () => {
  expect(() => readConfig({ STRIPE_SECRET_KEY: 'sk_test_1' })).toThrow(
    /^STRIPE_WEBHOOK_SECRET is needed with STRIPE_SECRET_KEY\.$/,
  );
  expect(() => readConfig({ SMTP_URL: 'smtp://a:secret@example.com' })).toThrow(
    /^MAIL_FROM is needed with SMTP_URL\.$/,
  );
});
