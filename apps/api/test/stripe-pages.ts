/** The stand-in's pages for people: a checkout, and the customer portal. */
import type { FastifyInstance } from 'fastify';
import { checkoutPage, portalPage } from './checkout-page.ts';
import { outcomesOf, type Checkout } from './stripe-checkout.ts';
import type { StandInEvent } from './stripe-events.ts';
import type { Books } from './stripe-subscription.ts';

interface Shop {
  books: Books;
  checkouts: Map<string, Checkout>;
  /** By customer. */
  returnUrls: Map<string, string>;
  send(event: StandInEvent): Promise<void>;
}

interface Pressed {
  Params: { id: string };
  Body: { outcome: string };
}

const HTML = 'text/html; charset=utf-8';
const CLEARING_MS = 60_000;

export function addPages(app: FastifyInstance, shop: Shop) {
  const { books, checkouts, returnUrls } = shop;
  const sendAll = async (events: StandInEvent[] = []) => {
    for (const event of events) await shop.send(event);
  };
  const timers = new Set<NodeJS.Timeout>();
  app.addHook('onClose', async () => timers.forEach(clearTimeout));

  app.get<Pressed>('/pay/:id', ({ params }, reply) =>
    reply.type(HTML).send(checkoutPage(checkouts.get(params.id))),
  );

  app.post<Pressed>('/pay/:id', async ({ params, body, url }, reply) => {
    const checkout = checkouts.get(params.id);
    if (checkout?.session.status !== 'open') return reply.redirect(url, 303);
    const { id, success_url, cancel_url } = checkout.session;
    if (body.outcome === 'cancel') return reply.redirect(String(cancel_url), 303);

    const outcomes = outcomesOf(checkout, books);
    const paid = (event: StandInEvent) => [event, ...(checkout.life?.payInvoice() ?? [])];
    const steps: Record<string, () => StandInEvent[]> = {
      pay: () => paid(outcomes.pay()),
      fail: () => [outcomes.payLater(), outcomes.bounce()],
      decline: () => [outcomes.declineCard()],
      challenge: () => [outcomes.challenge()],
      discount() {
        outcomes.discount(50);
        return [];
      },
      slow() {
        timers.add(setTimeout(() => void sendAll(paid(outcomes.clear())), CLEARING_MS));
        return [outcomes.payLater()];
      },
    };
    await sendAll(steps[body.outcome]?.());
    if (checkout.session.url) return reply.type(HTML).send(checkoutPage(checkout, body.outcome));
    return reply.redirect(String(success_url).replace('{CHECKOUT_SESSION_ID}', id), 303);
  });

  const lifeOf = (customer: string) =>
    [...checkouts.values()].findLast(({ life }) => life?.subscription.customer === customer)?.life;

  app.get<Pressed>('/portal/:id', ({ params: { id } }, reply) =>
    reply.type(HTML).send(portalPage(lifeOf(id), returnUrls.get(id))),
  );

  app.post<Pressed>('/portal/:id', async ({ params, body, url }, reply) => {
    const life = lifeOf(params.id);
    const steps: Record<string, (() => StandInEvent[]) | undefined> = {
      cancel: life?.cancelAtPeriodEnd,
      resume: life?.resume,
      renew: life?.renew,
      fail: life?.failRenewal,
      pay: life?.payInvoice,
    };
    await sendAll(steps[body.outcome]?.());
    return reply.redirect(url, 303);
  });
}
