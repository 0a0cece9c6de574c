import type { Database } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { ownTextIn, type OwnTextRow, type TextSubject } from '../../platform/site/own-texts.ts';
import { SHOWN_FOR, type AnnouncementRow } from './audiences.ts';
import { t } from './messages.ts';
import { announceRequest } from './schemas.ts';

const FIELDS = ['title', 'message'] as const;

type Texts = Pick<AnnouncementRow, (typeof FIELDS)[number]>;
type Announced = Texts & { id: string };

/** Call its result in a `Wording`. */
export async function readAnnouncementWording(
  db: Database,
  ids: string[],
): Promise<<Row extends Announced>(row: Row) => Row> {
  const rows = db
    .selectFrom('own_texts')
    .selectAll()
    .where('kind', '=', 'announcement')
    .where('subject', 'in', ids)
    .orderBy('version');
  const own = ownTextIn(ids.length === 0 ? [] : await rows.execute());
  return (row) => ({
    ...row,
    title: own('title', row.title, row.id) ?? row.title,
    message: own('message', row.message, row.id) ?? row.message,
  });
}

/** The texts that come with an announcement, which its mail cannot wait for. */
export function firstTexts(
  announced: Announced,
  translations: (Texts & { language: string })[],
): OwnTextRow[] {
  return translations.flatMap((translation) =>
    FIELDS.map((field) => ({
      kind: 'announcement',
      subject: announced.id,
      field,
      language: translation.language,
      version: 1,
      base: announced[field],
      text: translation[field],
    })),
  );
}

/** Only those that members still see. */
export async function announcementSubjects({
  db,
  now,
}: Pick<Services, 'db' | 'now'>): Promise<TextSubject[]> {
  const shown = await db
    .selectFrom('announcements')
    .select(['id', 'title', 'message'])
    .where('created_at', '>', now() - SHOWN_FOR)
    .where('withdrawn_at', 'is', null)
    .orderBy('created_at', 'desc')
    .execute();
  return shown.map((row) => ({
    kind: 'announcement',
    id: row.id,
    title: () => row.title,
    fields: FIELDS.map((name) => ({
      name,
      label: () => t(`${name}Label`),
      shape: name === 'title' ? 'line' : 'lines',
      base: row[name],
      rule: announceRequest.shape[name],
    })),
  }));
}
