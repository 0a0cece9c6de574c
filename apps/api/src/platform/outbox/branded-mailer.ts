import escapeHtml from 'escape-html';
import { localeOf } from '../runtime/languages.ts';
import type { Services } from '../services.ts';
import { readBrand, type Brand } from '../site/brand.ts';
import type { Mail, Mailer } from './mailer.ts';

const INK = '#171a26';

/** Only this site's own addresses become links, so that nothing a visitor wrote does. */
function linked(text: string, publicUrl: string, colour: string): string {
  const parts = text.split(/(\s+)/).map((word) => {
    const address = word.replace(/[.,;:)]+$/, '');
    if (!`${address}/`.startsWith(`${publicUrl}/`)) return escapeHtml(word);
    const link = escapeHtml(address);
    return `<a href="${link}" style="color:${colour}">${link}</a>${word.slice(address.length)}`;
  });
  return parts.join('').replace(/\r?\n/g, '<br>');
}

function htmlOf(
  { text, headers }: Mail,
  { name, accent, logoPath }: Brand,
  publicUrl: string,
): string {
  const { code, direction = 'ltr' } = localeOf(headers?.['Content-Language'] ?? null);
  const colour = accent?.solid ?? INK;
  const logo = logoPath
    ? `<img src="${escapeHtml(publicUrl + logoPath('small'))}" width="40" height="40" alt="" style="vertical-align:middle;margin-${direction === 'rtl' ? 'left' : 'right'}:12px">`
    : '';
  return [
    `<div lang="${code}" dir="${direction}" style="max-width:560px;margin:auto;padding:24px;border-top:4px solid ${colour};background:#fff;color:${INK};font:16px/1.6 system-ui,sans-serif;overflow-wrap:anywhere">`,
    `<p style="margin:0 0 20px;color:${colour};font-size:20px;font-weight:600">${logo}${escapeHtml(name)}</p>`,
    `<p style="margin:0">${linked(text, publicUrl, colour)}</p>`,
    '</div>',
  ].join('');
}

/** Once the site has a logo or an accent, each mail also goes as HTML: the same text under them. */
export function brandedMailer(
  mailer: Mailer,
  { db, publicUrl }: Pick<Services, 'db' | 'publicUrl'>,
): Mailer {
  return async (mail) => {
    const brand = await readBrand(db);
    const isBranded = brand.accent ?? brand.logoPath;
    await mailer(isBranded ? { ...mail, html: htmlOf(mail, brand, publicUrl()) } : mail);
  };
}
