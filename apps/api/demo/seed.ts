import { randomUUID } from 'node:crypto';
import { localDate } from '@app/tracker-kit';
import { hashPassword } from '../src/accounts/passwords.ts';
import { createUser, findUser, requireUser } from '../src/accounts/users.ts';
import { findPlan } from '../src/capabilities/billing/plans.ts';
import { queueReminders } from '../src/capabilities/billing/reminders.ts';
import { grantTrial } from '../src/capabilities/billing/trial.ts';
import { noteEvent } from '../src/capabilities/billing/webhook-watch.ts';
import type { Database } from '../src/platform/database/tables.ts';
import type { Services } from '../src/platform/services.ts';
import { DAY } from '../src/platform/runtime/time.ts';
import { seedBusiness, seedPurchase } from './seed-business.ts';
import { seedClaims } from './seed-claims.ts';
import { seedDays } from './seed-days.ts';
import { seedDiscipline } from './seed-discipline.ts';
import { seedImports } from './seed-imports.ts';
import { seedLanguages } from './seed-languages.ts';
import { seedReview } from './seed-review.ts';
import { seedSite } from './seed-site.ts';
import { seedStaff } from './seed-staff.ts';
import { seedSignals } from './seed-signals.ts';
import { seedTexts } from './seed-texts.ts';

export const DEMO_PASSWORD = 'demo-password';

interface Account {
  email: string;
  last_name: string;
  joinedDaysAgo: number;
  /** Slugs, all granted on joining. */
  plans: string[];
  /** How many days of trading it has behind it. */
  history?: number;
}

export const DEMO_ACCOUNTS = {
  member: {
    email: 'member@example.com',
    last_name: 'Member',
    about: 'an active plan and three months of days',
    joinedDaysAgo: 92,
    plans: ['trial', 'monthly', 'three-months'],
    history: 91,
  },
  trial: {
    email: 'trial@example.com',
    last_name: 'Trialist',
    about: 'on the free trial',
    joinedDaysAgo: 2,
    plans: ['trial'],
    history: 2,
  },
  lapsed: {
    email: 'lapsed@example.com',
    last_name: 'Lapsed',
    about: 'the trial is over: try buying a plan',
    joinedDaysAgo: 20,
    plans: ['trial'],
  },
  newcomer: {
    email: 'new@example.com',
    last_name: 'Newcomer',
    about: 'has not chosen a plan yet',
    joinedDaysAgo: 0,
    plans: [],
  },
  admin: {
    email: 'admin@example.com',
    last_name: 'Admin',
    about: 'the admin',
    joinedDaysAgo: 120,
    plans: [],
  },
} satisfies Record<string, Account & { about: string }>;

const PURCHASES = [['trial', 'monthly'], ['two-months'], ['trial'], ['three-months'], ['monthly']];

/** Enough to page through. */
const CROWD: Account[] = Array.from({ length: 27 }, (_, index) => {
  const number = String(index + 1).padStart(2, '0');
  return {
    email: `trader${number}@example.com`,
    last_name: `Trader ${number}`,
    joinedDaysAgo: 1 + index * 2,
    plans: PURCHASES[index % PURCHASES.length] ?? [],
  };
});

const VIDEO = '/demo/sample.webm';
const VIDEO_SECONDS = 4;

const TUTORIALS = {
  'Getting started': ['Broker setup', 'A tour of the tracker', 'Choosing a mode'],
  'Managing risk': ['What a lost ladder costs', 'Setting a stop loss'],
  Demonstrations: ['Demonstration #1', 'Demonstration #2'],
};

async function seedAccount(
  services: Services,
  { email, last_name, joinedDaysAgo, plans, history = 0 }: Account,
  password_hash: string,
): Promise<void> {
  const { db } = services;
  const joined = services.now() - joinedDaysAgo * DAY;
  const onJoining = { ...services, now: () => joined };
  const details = { email, password_hash, first_name: 'Sample', last_name };
  const user = await createUser(db, details, joined);
  if (!user) throw new Error(`${email} is already registered.`);
  for (const slug of plans) {
    const plan = await findPlan(db, slug);
    await (plan.is_trial
      ? grantTrial(onJoining, user, plan)
      : seedPurchase(onJoining, email, slug));
  }
  const today = localDate(new Date(services.now()));
  if (!history) return;
  await db.transaction().execute(async (trx) => {
    await seedDays(trx, user.id, today, history);
    await seedReview(trx, user.id, today);
    const now = services.now();
    await seedDiscipline(trx, user.id, { since: now - history * DAY, now });
  });
  if (email === DEMO_ACCOUNTS.member.email) await seedImports(services, user.id, today);
}

async function seedVideos(trx: Database): Promise<void> {
  await trx
    .insertInto('site_settings')
    .values([
      { name: 'welcome_video_url', value: VIDEO },
      { name: 'welcome_video_thumbnail_url', value: '/demo/sample.jpg' },
    ])
    .execute();
  for (const [position, [title, lectures]] of Object.entries(TUTORIALS).entries()) {
    const section_id = randomUUID();
    await trx.insertInto('tutorial_sections').values({ id: section_id, position, title }).execute();
    const rows = lectures.map((lecture, index) => ({
      id: randomUUID(),
      section_id,
      position: index,
      title: lecture,
      link: VIDEO,
      seconds: VIDEO_SECONDS,
    }));
    await trx.insertInto('lectures').values(rows).execute();
  }
}

/** Fills a new database with examples. One that already has them is left as it is. */
export async function seed(services: Services): Promise<void> {
  const { db } = services;
  if (await findUser(db, DEMO_ACCOUNTS.admin.email)) return;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  for (const account of [...Object.values(DEMO_ACCOUNTS), ...CROWD]) {
    await seedAccount(services, account, passwordHash);
  }
  await seedLanguages(db);
  await seedVideos(db);
  await seedSite(services, {
    admin: DEMO_ACCOUNTS.admin.email,
    member: DEMO_ACCOUNTS.member.email,
  });
  const member = await requireUser(db, DEMO_ACCOUNTS.member.email);
  await db.transaction().execute((trx) => seedSignals(trx, member.id, services.now()));
  await seedBusiness(services, DEMO_ACCOUNTS.admin.email);
  await seedClaims(services);
  await seedStaff(services);
  await seedTexts(services);
  // The example payments came by no webhook, which the checklist would take for a fault.
  await noteEvent(db, services.now());
  // The receipts and reminders of the past would otherwise all be printed at the first start.
  await queueReminders(services, new AbortController().signal);
  await db.deleteFrom('outbox').execute();
}
