import type { Kysely } from 'kysely';

const FEATURES = [
  'S.O Tracker',
  'Broker Setup (Video)',
  'S.O Tracker Software Tutorial',
  'Demonstration #1',
  'Demonstration #2',
  'Signal Channel Access',
].join('\n');

const PLANS = [
  ['trial', 'Free Trial', 0, 7, 'Try all features free for 7 days. Limited-time offer!'],
  ['monthly', 'Monthly', 4900, 30, 'Full access for 30 days. One payment, no automatic renewal.'],
  ['two-months', '2 Months', 8900, 60, 'Full access for 60 days, at a discount.'],
  ['three-months', '3 Months', 12_900, 90, 'Full access for 90 days, with premium support.'],
] as const;

export async function up(db: Kysely<{ plans: Record<string, string | number> }>): Promise<void> {
  const rows = PLANS.map(([slug, name, price, days, description], index) => ({
    slug,
    position: index + 1,
    name,
    price,
    days,
    description,
    features: FEATURES,
    is_trial: Number(slug === 'trial'),
    is_popular: Number(slug === 'two-months'),
  }));
  await db.insertInto('plans').values(rows).execute();
}
