import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { email } from '../input/fields.ts';

const PORT_RULE = 'must be a whole number from 0 to 65535';

const origin = z
  .url({
    protocol: /^https?$/,
    error: 'must be an http(s) address, such as https://example.com',
    abort: true,
  })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must not have a path')
  .transform((url) => new URL(url).origin);

const commaSeparated = z
  .string()
  .default('')
  .transform((list) => list.split(',').map((item) => item.trim()))
  .transform((items) => items.filter(Boolean));

const onOrOff = z.enum(['on', 'off'], 'must be on or off').transform((value) => value === 'on');

const isEmail = (address: string): boolean => email.safeParse(address).success;

const environment = z
  .object({
    HOST: z
      .string()
      .refine((host) => isIP(host) || /^[\w.-]+$/.test(host), 'must be a host name or IP address')
      .default('127.0.0.1'),
    PORT: z
      .string()
      .refine((port) => /^\d+$/.test(port) && Number(port) <= 65_535, PORT_RULE)
      .transform(Number)
      .default(3000),
    PUBLIC_URL: origin.optional(),
    DATA_DIR: z
      .string()
      .default('./data')
      .transform((folder) => resolve(folder)),
    BACKUP_DIR: z
      .string()
      .transform((folder) => resolve(folder))
      .optional(),
    BACKUP_KEEP: z
      .string()
      .regex(/^[1-9]\d{0,2}$/, 'must be a whole number from 1 to 999')
      .transform(Number)
      .default(14),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
      .optional(),
    ADMIN_EMAILS: commaSeparated
      .refine((list) => list.every(isEmail), 'must be e-mail addresses, separated by commas')
      .transform((list) => list.map((address) => address.toLowerCase())),
    SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' })
      .optional(),
    MAIL_FROM: z
      .string()
      .refine(
        (from) => isEmail(/<(.*)>$/.exec(from)?.[1] ?? from),
        'must be an address, such as S.O <no-reply@example.com>',
      )
      .optional(),
    BULK_MAIL_PER_MINUTE: z
      .string()
      .regex(/^[1-9]\d{0,3}$/, 'must be a whole number from 1 to 9999')
      .transform(Number)
      .default(120),
    STRIPE_SECRET_KEY: z.string().optional(),
    STRIPE_WEBHOOK_SECRET: z.string().optional(),
    STRIPE_API_URL: origin.default('https://api.stripe.com'),
    TELEGRAM_BOT_TOKEN: z
      .string()
      .regex(/^\d+:[\w-]+$/, 'must be the token from BotFather, such as 123456:ABC-def')
      .optional(),
    TELEGRAM_CHANNEL_ID: z
      .string()
      .regex(/^-\d{1,16}$/, "must be the channel's number, such as -1001234567890")
      .transform(Number)
      .optional(),
    TELEGRAM_WEBHOOK_SECRET: z
      .string()
      .regex(/^[\w-]{1,256}$/, 'must be up to 256 letters, digits, hyphens and underscores')
      .optional(),
    TELEGRAM_API_URL: origin.default('https://api.telegram.org'),
    CORS_ORIGINS: commaSeparated.pipe(z.array(origin)),
    TRUST_PROXY: z
      .string()
      .regex(/^(off|on|[1-9])$/, 'must be off, on, or the number of proxies (1 to 9)')
      .transform((value) => (value === 'on' ? 1 : Number(value) || 0))
      .default(0),
    IP_RATE_LIMIT: onOrOff.default(true),
    REQUEST_LOG: onOrOff.default(false),
  })
  .superRefine((settings, context) => {
    const pairs = [
      ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
      ['STRIPE_WEBHOOK_SECRET', 'STRIPE_SECRET_KEY'],
      ['SMTP_URL', 'MAIL_FROM'],
      ['TELEGRAM_BOT_TOKEN', 'TELEGRAM_CHANNEL_ID'],
      ['TELEGRAM_CHANNEL_ID', 'TELEGRAM_BOT_TOKEN'],
      ['TELEGRAM_WEBHOOK_SECRET', 'TELEGRAM_BOT_TOKEN'],
    ] as const;
    for (const [given, needed] of pairs) {
      if (!settings[given] || settings[needed]) continue;
      context.addIssue({ code: 'custom', path: [needed], message: `is needed with ${given}` });
    }
  });

export type Config = z.output<typeof environment>;

/** Checks every setting. An empty one counts as unset. No value is echoed: some are secrets. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const checked = environment.safeParse(Object.fromEntries(given));
  if (checked.success) return checked.data;
  throw new Error(
    checked.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
  );
}
