import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  `create table site_pages (
  slug text not null,
  version integer not null,
  markdown text,
  created_at bigint not null,
  primary key (slug, version)
)`,
  `create table site_images (
  name text not null primary key,
  png text not null
)`,
  `create table announcements (
  id text not null primary key,
  title text not null,
  message text not null,
  audience text not null,
  by_mail integer not null,
  mail_after text,
  mails_queued integer not null,
  withdrawn_at bigint,
  created_at bigint not null
)`,
  'create index announcements_by_age on announcements (created_at)',
  `create table dismissed_announcements (
  user_id text not null references users (id),
  announcement_id text not null references announcements (id),
  primary key (user_id, announcement_id)
)`,
  `create table mail_choices (
  user_id text not null primary key references users (id),
  token text not null unique,
  unsubscribed_at bigint
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
