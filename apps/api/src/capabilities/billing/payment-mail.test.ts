import { expect, test } from 'vitest';
import { ADMIN, atOnce } from '../../../test/test-server.ts';
import { testShop } from '../../../test/test-shop.ts';

test('a payment gets one receipt, however often we hear of it, and free days get none', async () => {
  const { api, buyer, checkOut, deliver } = await testShop();
  const checkout = await checkOut();
  const paid = checkout.pay();
  await Promise.all([atOnce(3, () => deliver(paid)), checkout.confirm()]);
  const admin = await api.user(ADMIN);
  for (const amount of ['0', '1250']) {
    await admin.post('/admin/users/grant', {
      email: buyer.email,
      days: 1,
      amount,
      reference: `tx-${amount}`,
    });
  }
  const mails = await api.mails();
  expect(mails).toMatchObject(
    Array.from({ length: 2 }, () => ({
      subject: 'Your S.O receipt',
      to: [{ address: buyer.email }],
    })),
  );
  const texts = mails.map((mail) => mail.text).join();
  for (const line of [
    'Amount: 49.00 USD',
    'until 17 Jun 2026 at 09:00 UTC',
    'Amount: 1,250.00 USD',
    'Reference: tx-1250',
  ]) {
    expect(texts).toContain(line);
  }
});
