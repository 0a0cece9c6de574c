import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { SECOND } from '../runtime/time.ts';

/** Written as plain text, so that nothing a user wrote can become markup. */
export interface Mail {
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  /** The same text, escaped, under the site's brand. It is added as the mail is sent. */
  html?: string;
  /** Such as `List-Unsubscribe`. */
  headers?: Record<string, string>;
}

export type Mailer = (mail: Mail) => Promise<void>;

/** Servers also wait for the recipient to refuse our login or sender, which the operator can mend. */
const OUR_FAULT = /^53[05]|\b5\.(7\.\d+|1\.[78])\b|\b(relay(?! recipient)|authenticat|sender\b)/i;

/** A provider may wait even for the text to refuse a sender who is unverified or over their quota. */
const OUR_ACCOUNT =
  /\b5\.4\.5\b|\b(daily|hourly|sending|rate|submission) ?(quota|limit)|verified|\bsend ?as|\bsender\b/i;

/** Whether the SMTP server said that it will never take mail for this address, or this mail's text. */
export function isMailRefused(error: unknown): boolean {
  const { command, response = '' } = error as { command?: string; response?: string };
  // The reply may quote the address, which can hold any word.
  const reply = response.replace(/\S+@\S+/g, '');
  if (!reply.startsWith('5') || OUR_ACCOUNT.test(reply)) return false;
  return command === 'DATA' || (command === 'RCPT TO' && !OUR_FAULT.test(reply));
}

/** An SMTP server may quote the recipient, who belongs in neither the log nor the checklist. */
export const withoutAddresses = (text: string): string =>
  text.replace(/[^\s<>]+@[^\s<>]+/g, '[address]');

function smtpMailer(url: string, from: string): Mailer {
  const timeout = 15 * SECOND;
  return async (mail) => {
    const { createTransport } = await import('nodemailer');
    await createTransport({
      url,
      connectionTimeout: timeout,
      greetingTimeout: timeout,
      socketTimeout: timeout,
    }).sendMail({ from, ...mail });
  };
}

function forTerminal({ to, subject, text }: Mail, file: string): string {
  const lines = [`Mail to ${to}`, `Subject: ${subject}`, '', ...text.split(/\r?\n/), '', file];
  // Control characters in a contact message could otherwise drive the operator's terminal.
  return `\n${lines.map((line) => `  | ${line.replace(/\p{Cc}/gu, ' ')}`).join('\n')}\n`;
}

function localMailer(folder: string, from: string, print: (text: string) => void): Mailer {
  return async (mail) => {
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({ streamTransport: true, buffer: true });
    const { message } = await transport.sendMail({ from, ...mail });
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    const file = join(folder, `${time}-${randomUUID().slice(0, 8)}.eml`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // Renamed into place, so that whoever watches the folder never reads half a mail.
    await writeFile(`${file}.part`, message);
    await rename(`${file}.part`, file);
    print(forTerminal(mail, file));
  };
}

/** Sends over SMTP when it is set up. Otherwise saves each mail in DATA_DIR/mail and prints it. */
export function createMailer(config: Config, print: (text: string) => void): Mailer {
  const from = config.MAIL_FROM ?? 'no-reply@example.com';
  return config.SMTP_URL
    ? smtpMailer(config.SMTP_URL, from)
    : localMailer(join(config.DATA_DIR, 'mail'), from, print);
}
