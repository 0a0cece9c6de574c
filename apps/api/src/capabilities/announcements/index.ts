import type { Job } from '../../platform/runtime/job.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import type { Capability } from '../capability.ts';
import { listDismissed } from './board.ts';
import { announcementCalls } from './calls.ts';
import { dropWaitingMail, wantsMail } from './mail-choices.ts';
import { queueAnnouncements } from './mailing.ts';
import { announcementSubjects } from './texts.ts';

declare module '../../platform/services.ts' {
  interface Jobs {
    announcements: Job;
  }
}

export const announcements = {
  calls: announcementCalls,
  jobs: {
    announcements: { title: 'Queueing announcements', every: 5 * SECOND, run: queueAnnouncements },
  },
  record: async ({ db }, { id }) => ({
    announcements: { by_mail: await wantsMail(db, id), dismissed: await listDismissed(db, id) },
  }),
  async erase(trx, { id }) {
    await trx.deleteFrom('dismissed_announcements').where('user_id', '=', id).execute();
    await trx.deleteFrom('mail_choices').where('user_id', '=', id).execute();
  },
  texts: announcementSubjects,
  onBan: dropWaitingMail,
} satisfies Capability;
