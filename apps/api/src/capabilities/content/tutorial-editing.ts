import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { differences, type Change, type Deed } from '../../platform/audit/audit.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { asClock } from './duration.ts';
import { t } from './messages.ts';
import type * as schemas from './staff-schemas.ts';
import { parseVideoLink } from './video-link.ts';

type Section = Tables['tutorial_sections'];
type Lecture = Tables['lectures'];

const did = (summary: string): Deed => ({ area: 'content', summary });
const gone = (what: 'section' | 'lecture'): ApiError =>
  new ApiError('not_found', () => t('gone', { what }));

const readSections = (db: Database): Promise<Section[]> =>
  db.selectFrom('tutorial_sections').selectAll().orderBy('position').execute();

const readLectures = (db: Database, sectionId: string): Promise<Lecture[]> =>
  db
    .selectFrom('lectures')
    .selectAll()
    .where('section_id', '=', sectionId)
    .orderBy('position')
    .execute();

const findSection = (db: Database, id: string): Promise<Section> =>
  db
    .selectFrom('tutorial_sections')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => gone('section'));

const findLecture = (db: Database, id: string): Promise<Lecture> =>
  db
    .selectFrom('lectures')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => gone('lecture'));

const positionAfter = (rows: { position: number }[]): number => (rows.at(-1)?.position ?? 0) + 1;

export async function listAdminTutorials(db: Database): Promise<schemas.AdminSection[]> {
  const lectures = await db.selectFrom('lectures').selectAll().orderBy('position').execute();
  return (await readSections(db)).map((section) => ({
    id: section.id,
    title: section.title,
    lectures: lectures
      .filter((lecture) => lecture.section_id === section.id)
      .map(({ id, title, link, seconds }) => ({
        id,
        title,
        link,
        duration: asClock(seconds),
        video: parseVideoLink(link),
      })),
  }));
}

/** Returns the titles in their new order, or null if that is the order they had. */
async function reorder(
  trx: Database,
  table: 'tutorial_sections' | 'lectures',
  rows: Pick<Section, 'id' | 'title'>[],
  ids: string[],
): Promise<string | null> {
  if (ids.length !== rows.length || !rows.every(({ id }) => ids.includes(id))) {
    throw new ApiError('stale_order', () => t('staleOrder'));
  }
  if (rows.every(({ id }, index) => id === ids[index])) return null;
  for (const [position, id] of ids.entries()) {
    await trx.updateTable(table).set({ position }).where('id', '=', id).execute();
  }
  return ids.map((id) => `"${rows.find((row) => row.id === id)?.title}"`).join(', ');
}

export function addSection({ title }: z.output<typeof schemas.addSectionRequest>): Change {
  return async (trx) => {
    const position = positionAfter(await readSections(trx));
    await trx
      .insertInto('tutorial_sections')
      .values({ id: randomUUID(), position, title })
      .execute();
    return did(t('addedSection', { title }));
  };
}

export function editSection({ id, title }: z.output<typeof schemas.editSectionRequest>): Change {
  return async (trx) => {
    const section = await findSection(trx, id);
    if (section.title === title) return null;
    await trx.updateTable('tutorial_sections').set({ title }).where('id', '=', id).execute();
    return did(t('renamedSection', { from: section.title, to: title }));
  };
}

export function orderSections({ ids }: z.output<typeof schemas.orderSectionsRequest>): Change {
  return async (trx) => {
    const order = await reorder(trx, 'tutorial_sections', await readSections(trx), ids);
    return order === null ? null : did(t('orderedSections', { order }));
  };
}

export function deleteSection({ id }: z.output<typeof schemas.idRequest>): Change {
  return async (trx) => {
    const { title } = await findSection(trx, id);
    const lectures = (await readLectures(trx, id)).map((lecture) => `"${lecture.title}"`);
    await trx.deleteFrom('tutorial_sections').where('id', '=', id).execute();
    return did(
      lectures.length === 0
        ? t('deletedSection', { title })
        : t('deletedFullSection', { title, lectures: lectures.join(', ') }),
    );
  };
}

export function addLecture({
  duration,
  ...lecture
}: z.output<typeof schemas.addLectureRequest>): Change {
  return async (trx) => {
    const section = await findSection(trx, lecture.section_id);
    const position = positionAfter(await readLectures(trx, section.id));
    await trx
      .insertInto('lectures')
      .values({ ...lecture, id: randomUUID(), position, seconds: duration })
      .execute();
    return did(t('addedLecture', { title: lecture.title, section: section.title }));
  };
}

function described({
  title,
  link,
  seconds,
}: Pick<Lecture, 'title' | 'link' | 'seconds'>): Record<string, string> {
  return {
    [t('auditTitle')]: title,
    [t('auditLink')]: link,
    [t('auditDuration')]: asClock(seconds),
  };
}

export function editLecture({
  id,
  duration,
  ...edits
}: z.output<typeof schemas.editLectureRequest>): Change {
  return async (trx) => {
    const lecture = await findLecture(trx, id);
    const section = await findSection(trx, edits.section_id);
    const changes = differences(described(lecture), described({ ...edits, seconds: duration }));
    let { position } = lecture;
    if (section.id !== lecture.section_id) {
      position = positionAfter(await readLectures(trx, section.id));
      changes.push(t('movedTo', { section: section.title }));
    }
    if (changes.length === 0) return null;
    await trx
      .updateTable('lectures')
      .set({ ...edits, position, seconds: duration })
      .where('id', '=', id)
      .execute();
    return did(t('changedLecture', { title: lecture.title, changes: changes.join('; ') }));
  };
}

export function orderLectures({
  section_id,
  ids,
}: z.output<typeof schemas.orderLecturesRequest>): Change {
  return async (trx) => {
    const { title } = await findSection(trx, section_id);
    const order = await reorder(trx, 'lectures', await readLectures(trx, section_id), ids);
    return order === null ? null : did(t('orderedLectures', { title, order }));
  };
}

export function deleteLecture({ id }: z.output<typeof schemas.idRequest>): Change {
  return async (trx) => {
    const { title } = await findLecture(trx, id);
    await trx.deleteFrom('lectures').where('id', '=', id).execute();
    return did(t('deletedLecture', { title }));
  };
}
