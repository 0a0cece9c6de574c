export const AUDIENCES = ['all', 'active', 'lapsed'] as const;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    announcements: {
      id: string;
      title: string;
      message: string;
      audience: (typeof AUDIENCES)[number];
      by_mail: number;
      /** The last user id whose mail has been queued. Null once there is none left to queue. */
      mail_after: string | null;
      mails_queued: number;
      withdrawn_at: number | null;
      created_at: number;
    };
    dismissed_announcements: { user_id: string; announcement_id: string };
    /** `token` is kept as it is, since each mail repeats it. All that it can do is change this row. */
    mail_choices: { user_id: string; token: string; unsubscribed_at: number | null };
  }
}
