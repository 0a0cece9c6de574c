import Sqlite from 'better-sqlite3';
import { sqliteFileIn } from '../apps/api/src/platform/database/open-database.ts';
import { DAY } from '../apps/api/src/platform/runtime/time.ts';
import { idOf } from './seed.ts';

const PLANS = [
  { slug: 'monthly', name: 'Monthly', days: 30, price: 4900 },
  { slug: 'two-months', name: '2 Months', days: 60, price: 8900 },
];

/**
 * Adds members who joined evenly over the last year. Each took the trial and bought up to three
 * plans, one member in five by hand. Returns how many payments that makes.
 */
export function seedBusiness(dataDir: string, first: number, count: number): number {
  const db = new Sqlite(sqliteFileIn(dataDir));
  db.pragma('journal_mode = OFF');
  db.pragma('cache_size = -500000');
  const insert = (table: string, columns: string): Sqlite.Statement =>
    db.prepare(`insert into ${table} (${columns}) values (${columns.replace(/\w+/g, '@$&')})`);
  const addUser = db.prepare(`
    insert into users (id, email, password_hash, first_name, last_name, search_text, expires_at, created_at)
    values (@id, @email, '-', 'Sample', 'Buyer', @email, @end, @joined)`);
  const addGrant = insert(
    'ledger',
    'user_id, position, kind, grant_key, source, plan_slug, plan_name, days, created_at',
  );
  const addOrder = insert(
    'orders',
    'id, user_id, plan_slug, plan_name, days, price, currency, status, paid_at, created_at',
  );
  const addCharge = db.prepare(
    'insert into payments (id, order_id, amount_refunded, is_refunded) values (?, ?, 0, 0)',
  );
  const addManual = insert(
    'manual_payments',
    'grant_key, user_id, reference, amount, currency, plan_slug, method_id, is_taken_back, created_at',
  );
  const addClaim = insert(
    'claims',
    'id, user_id, plan_slug, plan_name, days, amount, currency, method_id, method_name, reference, reference_hash, spelling_hash, status, grant_key, created_at',
  );
  const extend = db.prepare('update users set expires_at = @end, paid_until = @end where id = @id');
  const now = Date.now();
  let payments = 0;

  function buy(user_id: string, member: number, position: number, created_at: number): number {
    const { slug: plan_slug, name: plan_name, days, price } = PLANS[member % 3 ? 0 : 1]!;
    const id = idOf(-(payments += 1));
    const isManual = member % 5 === 0;
    const grant_key = `${isManual ? 'reference' : 'order'}:${id}`;
    const bought = {
      id,
      user_id,
      plan_slug,
      plan_name,
      days,
      grant_key,
      currency: 'usd',
      created_at,
    };
    addGrant.run({ ...bought, position, kind: 'grant', source: isManual ? 'admin' : 'card' });
    if (isManual) {
      const sent = {
        ...bought,
        amount: price,
        method_id: 'usdt',
        reference: id,
        reference_hash: id,
        spelling_hash: id,
      };
      addManual.run({ ...sent, is_taken_back: 0 });
      addClaim.run({ ...sent, method_name: 'USDT', status: 'approved' });
    } else {
      addOrder.run({ ...bought, price, status: 'paid', paid_at: created_at });
      addCharge.run(`pi_${id}`, id);
    }
    return days * DAY;
  }

  db.transaction(() => {
    db.exec(`insert into payment_methods values ('usdt', 1, 'USDT', '', 'example', null)`);
    for (let member = 0; member < count; member++) {
      const [id, email] = [idOf(first + member), `buyer${member}@example.com`];
      const joined = Math.round(now - (1 - member / count) * 365 * DAY);
      const trial = { plan_slug: 'trial', plan_name: 'Free Trial', days: 7, source: 'trial' };
      let end = joined + 7 * DAY;
      addUser.run({ id, email, end, joined });
      addGrant.run({
        ...trial,
        user_id: id,
        position: 1,
        kind: 'grant',
        grant_key: id,
        created_at: joined,
      });
      for (let bought = 0; bought < member % 4 && end - DAY < now; bought++) {
        end += buy(id, member, bought + 2, end - DAY);
        extend.run({ id, end });
      }
    }
    db.exec('insert into stale_milestones select id, created_at from users');
  })();
  db.close();
  return payments;
}
