/** After a restore, Stripe still knows what the backup does not. Its lines are for the operator's terminal. */
import { createUser, findUser } from '../../accounts/users.ts';
import { email as emailField } from '../../platform/input/fields.ts';
import { reasonOf } from '../../platform/runtime/log.ts';
import { DAY, HOUR, SECOND } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { SUCCESS_PATH } from './checkout-session.ts';
import { readPlans } from './plans.ts';
import { idOf, requireStripe, type Session } from './stripe-gateway.ts';
import { applyEvent } from './webhook.ts';

/** How long Stripe keeps its events. */
const MEMORY = 30 * DAY;

/** One Stripe account may serve several sites, and payment links. */
function isOurs({ config }: Services, { success_url, client_reference_id }: Session): boolean {
  if (!success_url || !client_reference_id) return false;
  const { origin, pathname } = new URL(success_url);
  return pathname === SUCCESS_PATH && origin === (config.PUBLIC_URL ?? origin);
}

/** A buyer who signed up after the backup gets their account back, with no password yet. */
async function findBuyer(services: Services, session: Session, notes: string[]): Promise<string> {
  const { db, now } = services;
  const subscriber = await db
    .selectFrom('subscriptions')
    .select('user_id')
    .where('customer_id', '=', idOf(session.customer ?? null) ?? '')
    .executeTakeFirst();
  if (subscriber) return subscriber.user_id;

  const { data: email } = emailField.safeParse(
    session.customer_email ?? session.customer_details?.email,
  );
  if (!email) throw new Error('Stripe does not say who paid.');
  const known = await findUser(db, email);
  if (known) return known.id;
  const first_name = session.customer_details?.name?.slice(0, 50) || email.replace(/@.*/, '');
  const user = await createUser(db, { email, password_hash: '', first_name, last_name: '' }, now());
  if (!user) throw new Error(`${email} is taken.`);
  notes.push(`${email} signed up after the backup. They get back in with Forgot password.`);
  return user.id;
}

/** Writes again the order of a checkout that began after the backup. Its price tells the plan. */
async function rebuildOrder(services: Services, session: Session, notes: string[]): Promise<void> {
  const { db } = services;
  const id = session.client_reference_id ?? '';
  const order = await db.selectFrom('orders').select('id').where('id', '=', id).executeTakeFirst();
  if (order) {
    // The backup may have caught it between its row and its session.
    const waiting = db.updateTable('orders').where('id', '=', id).where('session_id', 'is', null);
    await waiting.set({ session_id: session.id, status: 'open' }).execute();
    return;
  }

  const subscriptionId = idOf(session.subscription ?? null);
  const subscription = subscriptionId
    ? await requireStripe(services.stripe).findSubscription(subscriptionId)
    : null;
  const price = subscription?.items.data[0]?.price.unit_amount ?? session.amount_subtotal;
  const renews = Number(session.mode === 'subscription');
  const [plan, ...others] = (await readPlans(db)).filter(
    (each) => !each.is_trial && each.price === price && each.renews === renews,
  );
  if (!plan || others.length > 0) throw new Error('No single plan has its price.');

  await db
    .insertInto('orders')
    .values({
      id,
      user_id: await findBuyer(services, session, notes),
      plan_slug: plan.slug,
      plan_name: plan.name,
      days: plan.days,
      price: plan.price,
      currency: (session.currency ?? '').toLowerCase(),
      renews,
      first_charge_at: subscription?.trial_end ? subscription.trial_end * SECOND : null,
      is_renewal: 0,
      status: 'open',
      session_id: session.id,
      check_at: services.now(),
      created_at: services.now(),
    })
    .execute();
}

/** Plays Stripe's events since the newest order again. One that was heard before changes nothing. */
export async function catchUpWithStripe(services: Services): Promise<string[]> {
  const { db, now, stripe } = services;
  if (!stripe) return [];
  const newest = await db
    .selectFrom('orders')
    .select('created_at')
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  const events = await stripe.listEvents(
    Math.max((newest?.created_at ?? 0) - HOUR, now() - MEMORY),
  );

  const notes: string[] = [];
  // Orders first, since a subscription's invoice may be told of before its checkout.
  for (const { type, data } of events) {
    if (type !== 'checkout.session.completed' || !isOurs(services, data.object)) continue;
    const session = data.object;
    await rebuildOrder(services, session, notes).catch((error: unknown) => {
      const buyer = session.customer_email ?? session.customer_details?.email ?? 'its buyer';
      const reference = idOf(session.payment_intent) ?? session.id;
      notes.push(`Add the days of ${reference} to ${buyer} by hand. ${reasonOf(error)}`);
    });
  }
  for (const event of events) {
    await applyEvent(services, event).catch((error: unknown) => {
      notes.push(`Resend the event ${event.id} from Stripe. ${reasonOf(error)}`);
    });
  }
  return [`Caught up with Stripe. Events played again: ${events.length}.`, ...notes];
}
