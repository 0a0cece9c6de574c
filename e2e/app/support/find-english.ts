import { sql } from 'kysely';
import type { Demo } from '../../../apps/api/demo/start-demo.ts';
import { paths } from '../../../apps/web/src/paths.ts';
import { adminPaths } from '../../../apps/web/src/routing/admin-paths.ts';

/** The columns, by table, that hold what the demo's people typed. */
const TYPED = {
  announcements: ['title', 'message'],
  audit_log: ['reason'],
  contact_messages: ['name', 'message'],
  contact_replies: ['text'],
  days: ['note'],
  imports: ['broker'],
  lectures: ['title', 'link'],
  loose_notes: ['note'],
  own_texts: ['text'],
  payment_methods: ['name', 'instructions'],
  saved_plans: ['name'],
  signal_events: [`body ->> 'reason'`],
  trading_accounts: ['name'],
  tutorial_sections: ['title'],
  users: [`first_name || ' ' || last_name`, 'ban_reason'],
};

/** Alike in every language, or written by Intl, to which the pseudo-language is English. */
const NEUTRAL = [
  // Between a date and its time.
  /(?<=\d{4}) at (?=\d)/g,
  // Addresses, and ids or figures such as "sample-tx-0001" and "1m".
  /\S+@\S+|https?:\S+|\b[\w-]*-\d+\b|\b\w*\d\w*\b/g,
  /\b(Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?)\b/g,
  /\b(Sep(tember)?|Oct(ober)?|Nov(ember)?|Dec(ember)?)\b/g,
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)\b/g,
  // An asset, such as "GBP/JPY OTC".
  /\b[A-Z]{3}\/[A-Z]{3}( OTC)?\b/g,
  /\b(AM|PM|UTC|GMT|USD|BRL|EUR)\b/g,
  // The keys that lead to the toasts.
  /\balt\+T\b/g,
];

const LANGUAGES = ['en', 'en-XA', 'es', 'pt-BR'];

/** Matches each line of `texts` where it stands whole, and so never a word out of one. */
function anyOf(texts: string[]): RegExp {
  const lines = new Set(texts.flatMap((text) => text.split('\n')).map((line) => line.trim()));
  const patterns = [...lines]
    .filter(Boolean)
    .toSorted((a, b) => b.length - a.length)
    .map((line) => line.replace(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`));
  return new RegExp(`(?<![A-Za-z])(${patterns.join('|')})(?![A-Za-z])`, 'g');
}

/** Makes a test of whether a text on the route at `path` has English that is the product's own. */
export async function englishFinder(demo: Demo, path: string): Promise<(text: string) => boolean> {
  const stored = async (table: string, columns: string[]): Promise<string[]> => {
    const query = sql.raw<Record<string, string | null>>(`select ${columns.join()} from ${table}`);
    const { rows } = await query.execute(demo.server.services.db);
    return rows.flatMap((row) => Object.values(row)).filter((text) => text !== null);
  };
  const typed = await Promise.all(Object.entries(TYPED).map((source) => stored(...source)));
  const languageNames = new Intl.DisplayNames('en', { type: 'language' });
  const everywhere = [
    ...typed.flat(),
    new Intl.ListFormat('en').format(await stored('payment_methods order by position', ['name'])),
  ];
  const languages = LANGUAGES.map((code) => languageNames.of(code) ?? code);
  // Default plans are translated for their readers. Only their editors show the base texts.
  const plans = await stored('plans', ['name', 'description', 'features']);
  const onRoute: Record<string, string[]> = {
    [paths.profile]: await stored('users', ['first_name', 'last_name']),
    [adminPaths.plans]: plans,
    [adminPaths.languages]: [...plans, ...languages],
    [adminPaths.announcements]: languages,
    // A summary and a subject are stored as they were written, and a mail server's answer as given.
    [adminPaths.audit]: await stored('audit_log left join users on users.id = user_id', [
      `replace(summary, '{user}', coalesce(email, ''))`,
    ]),
    [adminPaths.mail]: await stored('undelivered_mail', ['last_error', `payload ->> 'subject'`]),
    [adminPaths.setup]: ['so-tracker.sqlite', 'backups'].map((name) => `${demo.dataDir}/${name}`),
  };

  const excused = [anyOf([...everywhere, ...(onRoute[path] ?? [])]), ...NEUTRAL];
  return (text) => {
    return /[A-Za-z]{2}/.test(excused.reduce((left, pattern) => left.replace(pattern, '|'), text));
  };
}
