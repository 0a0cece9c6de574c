import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readOwnTexts } from '../../platform/site/own-texts.ts';
import { readStoredSettings } from '../../platform/site/site.ts';
import { asClock, asHoursAndMinutes } from './duration.ts';
import type { TutorialSection, Video } from './schemas.ts';
import { isLoadable, parseVideoLink } from './video-link.ts';

export async function readWelcomeVideo({ db, log }: Services): Promise<Video | null> {
  const stored = await readStoredSettings(db);
  const link = stored.get('welcome_video_url');
  if (!link) return null;
  const video = parseVideoLink(link);
  if (!video) log('The welcome video is hidden, because its link cannot be played');
  const thumbnail = stored.get('welcome_video_thumbnail_url') ?? '';
  return video && isLoadable(thumbnail) ? { ...video, thumbnail } : video;
}

/** The sections that have something to play, in order. */
export async function readTutorials({ db, log }: Services): Promise<Wording<TutorialSection[]>> {
  const sections = await db
    .selectFrom('tutorial_sections')
    .selectAll()
    .orderBy('position')
    .execute();
  const rows = await db.selectFrom('lectures').selectAll().orderBy('position').execute();
  const playable = rows.flatMap((row) => {
    const video = parseVideoLink(row.link);
    if (!video) log('A lecture is hidden, because its link cannot be played', { id: row.id });
    return video ? [{ ...row, video }] : [];
  });
  const own = await readOwnTexts(db, { kind: 'tutorial' });

  return () =>
    sections
      .map((section) => {
        const lectures = playable.filter((lecture) => lecture.section_id === section.id);
        return {
          id: section.id,
          title: own('title', section.title, section.id) ?? section.title,
          totalLectures: lectures.length,
          totalTime: asHoursAndMinutes(lectures.reduce((sum, { seconds }) => sum + seconds, 0)),
          lectures: lectures.map(({ id, title, seconds, video }) => ({
            id,
            title: own('title', title, id) ?? title,
            duration: asClock(seconds),
            ...video,
          })),
        };
      })
      .filter((section) => section.totalLectures > 0);
}
