import type { Checkout } from './stripe-checkout.ts';
import type { SubscriptionLife } from './stripe-subscription.ts';

const STYLE = `
  body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #f5f6fa;
    color: #171a26; font: 16px/1.5 system-ui, sans-serif; }
  main { box-sizing: border-box; width: min(24rem, 100% - 2rem); padding: 2rem; background: #fff;
    border: 1px solid #dcdfe8; border-radius: 12px; }
  h1 { margin: 0; font-size: 1rem; }
  p { margin: 0.25rem 0 1.5rem; color: #4d5366; }
  strong { display: block; font-size: 2.25rem; }
  a { display: block; margin-top: 1rem; padding: 0.625rem; text-align: center; color: #3f3cbb; }
  [role='alert'] { color: #b3261e; }
  form { display: grid; gap: 0.5rem; }
  button { min-height: 44px; font: inherit; color: inherit; background: #fff; cursor: pointer;
    border: 1px solid #c4c8d6; border-radius: 8px; }
  button[value='pay'] { color: #fff; background: #3f3cbb; border-color: #3f3cbb; }`;

const money = (amount: number | null, currency: string | null) =>
  new Intl.NumberFormat('en', { style: 'currency', currency: currency ?? 'usd' }).format(
    (amount ?? 0) / 100,
  );

const dateOf = (seconds: number) => new Date(seconds * 1000).toISOString().slice(0, 10);

function buttons(labels: Record<string, string | false>) {
  const shown = Object.entries(labels).map(([outcome, label]) =>
    label ? `<button name="outcome" value="${outcome}">${label}</button>` : '',
  );
  return `<form method="post">${shown.join('')}</form>`;
}

function page(title: string, content: string) {
  return `<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>${title}</title>
      <style>${STYLE}</style>
      <main>
        <h1>${title}</h1>
        <p>This page stands in for Stripe. No card is needed, and no money moves.</p>
        ${content}
      </main>
    </html>`;
}

function form({ session: { amount_total, currency }, params }: Checkout, pressed?: string) {
  const price = Number(params['line_items[0][price_data][unit_amount]']);
  const days = params['line_items[0][price_data][recurring][interval_count]'];
  const trialEnd = Number(params['subscription_data[trial_end]'] ?? 0);
  const from = trialEnd ? `, from ${dateOf(trialEnd)}` : '';
  const terms = days ? `Then ${money(price, currency)} every ${days} days${from}.` : 'Once.';
  const total = `<strong>${money(amount_total, currency)}</strong><p>${terms}</p>`;
  if (pressed === 'challenge') {
    const answers = buttons({ pay: 'Confirm', decline: 'Refuse' });
    return `${total}<p>Your bank asks whether this is you.</p>${answers}`;
  }
  const isDue = amount_total !== 0;
  return `${total}${pressed === 'decline' ? '<p role="alert">Your card was declined.</p>' : ''}
    ${buttons({
      pay: 'Pay',
      discount: amount_total === price && 'Enter a code for half price',
      challenge: 'Use a card with 3-D Secure',
      decline: 'Use a declined card',
      slow: isDue && 'Use a method that clears in a minute',
      fail: isDue && 'Fail payment',
      cancel: 'Cancel',
    })}`;
}

/** @param pressed The button that left the checkout open. */
export function checkoutPage(checkout: Checkout | undefined, pressed?: string) {
  const isOpen = checkout?.session.status === 'open';
  return page('Test checkout', isOpen ? form(checkout, pressed) : 'This checkout is over.');
}

function controls({ subscription, terms: { price, days, currency } }: SubscriptionLife) {
  const end = dateOf(subscription.items.data[0].current_period_end);
  const total = `<strong>${money(price, currency)}</strong>`;
  const cancel = 'Cancel subscription';
  if (subscription.cancel_at)
    return `${total}<p>Ends on ${end}.</p>${buttons({ resume: 'Keep subscription' })}`;
  if (subscription.status === 'past_due') {
    const ways = buttons({ pay: 'Change card and pay', cancel });
    return `${total}<p role="alert">The last renewal is unpaid.</p>${ways}`;
  }
  const ways = buttons({ cancel, renew: 'Charge the renewal now', fail: 'Fail the renewal now' });
  return `${total}<p>Every ${days} days. Next on ${end}.</p>${ways}`;
}

export function portalPage(life: SubscriptionLife | undefined, returnUrl: string | undefined) {
  const isLive = life && life.subscription.status !== 'canceled';
  const back = returnUrl ? `<a href="${returnUrl}">Return to the site</a>` : '';
  return page('Test billing portal', `${isLive ? controls(life) : 'Nothing renews.'}${back}`);
}
