import type { Stripe } from 'stripe';

type Shown = Pick<Stripe.Checkout.Session, 'status' | 'amount_total' | 'currency'>;

const STYLE = `
  body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #f5f6fa;
    color: #171a26; font: 16px/1.5 system-ui, sans-serif; }
  main { box-sizing: border-box; width: min(24rem, 100% - 2rem); padding: 2rem; background: #fff;
    border: 1px solid #dcdfe8; border-radius: 12px; }
  h1 { margin: 0; font-size: 1rem; }
  p { margin: 0.25rem 0 1.5rem; color: #4d5366; }
  strong { display: block; margin-bottom: 1.5rem; font-size: 2.25rem; }
  form { display: grid; gap: 0.5rem; }
  button { min-height: 44px; font: inherit; color: inherit; background: #fff; cursor: pointer;
    border: 1px solid #c4c8d6; border-radius: 8px; }
  button[value='pay'] { color: #fff; background: #3f3cbb; border-color: #3f3cbb; }`;

function form({ amount_total, currency }: Shown) {
  const money = new Intl.NumberFormat('en', { style: 'currency', currency: currency ?? 'usd' });
  return `<strong>${money.format((amount_total ?? 0) / 100)}</strong>
    <form method="post">
      <button name="outcome" value="pay">Pay</button>
      <button name="outcome" value="fail">Fail payment</button>
      <button name="outcome" value="cancel">Cancel</button>
    </form>`;
}

export function checkoutPage(session: Shown | undefined) {
  return `<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>Test checkout</title>
      <style>${STYLE}</style>
      <main>
        <h1>Test checkout</h1>
        <p>This page stands in for Stripe. No card is needed, and no money moves.</p>
        ${session?.status === 'open' ? form(session) : 'This checkout is over.'}
      </main>
    </html>`;
}
