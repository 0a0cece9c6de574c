import { expect, test } from 'vitest';
import { signed } from '../../../test/stripe-stand-in.ts';
import { ADMIN } from '../../../test/test-server.ts';
import { testShop } from '../../../test/test-shop.ts';
import { MINUTE } from '../../platform/runtime/time.ts';

test('a wrong webhook secret shows in the log and on the checklist, until an event gets through', async () => {
  const { api, checkOut, deliver } = await testShop();
  const admin = await api.user(ADMIN);
  const standing = async () => (await admin.get('/admin/checklist')).data.items[1];
  const checkout = await checkOut();
  const paid = checkout.pay();
  await api.guest.post('/payment/webhook', undefined, signed(paid, { secret: 'whsec_other' }));
  await checkout.confirm();
  expect(api.logged.join()).toContain('does not match STRIPE_WEBHOOK_SECRET');
  expect(await standing()).toMatchObject({ id: 'stripe', status: 'done' });

  api.wait(10 * MINUTE);
  expect(await standing()).toMatchObject({
    status: 'failing',
    detail: expect.stringContaining('STRIPE_WEBHOOK_SECRET'),
  });
  await deliver(paid);
  expect(await standing()).toMatchObject({ status: 'done' });
});
