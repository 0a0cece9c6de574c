import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { z } from 'zod';
import { foldForSearch } from '../accounts/users.ts';
import { escapeLike } from '../platform/database/escape-like.ts';
import { AUDIT_AREAS, type Database, type Tables } from '../platform/database/tables.ts';
import { pageQuery } from '../platform/http/paging.ts';
import { oneOf, rawText } from '../platform/input/fields.ts';
import { t } from './messages.ts';

const moment = z.iso
  .datetime({ offset: true, error: () => t('notMoment') })
  .transform(Date.parse)
  .optional();

export const auditQuery = pageQuery.extend({
  search: rawText(() => t('searchLabel'), 200)
    .trim()
    .optional()
    .describe('Each word must be in the summary or the reason, or in a name or an address.'),
  area: oneOf('area', AUDIT_AREAS).optional(),
  from: moment.describe('ISO 8601, included.'),
  to: moment.describe('ISO 8601, not included.'),
});
export type AuditQuery = z.output<typeof auditQuery>;

const around = (text: string): string => `%${escapeLike(text)}%`;
const MOST_WORDS = 8;

export function entriesMatching(
  db: Database,
  { search = '', area, from, to }: AuditQuery,
): SelectQueryBuilder<Tables, 'audit_log', object> {
  let entries = db.selectFrom('audit_log');
  if (area) entries = entries.where('area', '=', area);
  if (from !== undefined) entries = entries.where('created_at', '>=', from);
  if (to !== undefined) entries = entries.where('created_at', '<', to);

  const typed = sql`lower(replace(summary, '{user}', '') || ' ' || coalesce(reason, ''))`;
  for (const word of search.split(/\s+/, MOST_WORDS).filter(Boolean)) {
    const people = sql`(select id from users where search_text like ${around(foldForSearch(word))} escape '!')`;
    // SQLite lowers ASCII only, so the word is tried both as it lowers it and as we do.
    entries = entries.where(sql<SqlBool>`(${typed} like lower(${around(word)}) escape '!'
      or ${typed} like ${around(word.toLowerCase())} escape '!'
      or admin_id in ${people} or user_id in ${people})`);
  }
  return entries;
}
