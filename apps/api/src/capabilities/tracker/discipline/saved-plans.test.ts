import { expect, test } from 'vitest';
import { atOnce, PASSWORD, PLAN, statusesOf, testServer } from '../../../../test/test-server.ts';

const PATH = '/tracker/plans';
const evening = { id: 'one', name: 'Evening', settings: { ...PLAN, max_steps: 3 } };
const practice = { id: 'practice', name: 'Practice', currency: 'BRL', kind: 'demo' };

test('a plan is saved once however often it is sent, then renamed and deleted', async () => {
  const member = await (await testServer()).member();
  const replies = await atOnce(3, () => member.post(PATH, evening));
  expect(statusesOf(replies)).toEqual([200, 200, 200]);
  expect((await member.get(PATH)).data).toMatchObject([
    { id: 'one', name: 'Evening', settings: { target: '50.00', max_steps: 3 } },
  ]);

  expect((await member.put(PATH, { id: 'one', name: ' =Late  shift ' })).data).toMatchObject([
    { name: '=Late shift' },
  ]);
  expect((await member.delete(PATH, { id: 'one' })).data).toEqual([]);
  expect((await member.delete(PATH, { id: 'one' })).status).toBe(200);
  expect((await member.put(PATH, { id: 'one', name: 'Back' })).code).toBe('saved_plan_gone');
});

test('a plan that cannot work, and a name that is taken, empty or long, are refused by field', async () => {
  const member = await (await testServer()).member();
  await member.post(PATH, evening);
  const errorsOf = async (changes: object) =>
    (await member.post(PATH, { ...evening, id: 'two', name: 'Other', ...changes })).body.errors;

  expect(await errorsOf({ name: 'EVENING' })).toEqual({
    name: 'Another saved plan is called Evening. Choose another name.',
  });
  expect(await errorsOf({ name: ' ' })).toEqual({ name: 'Name is required.' });
  expect((await errorsOf({ name: 'n'.repeat(41) })).name).toMatch(/at most 40/);
  const settings = { ...PLAN, method: 'masaniello', max_steps: 4, wins_needed: 5 };
  expect((await errorsOf({ settings })).wins_needed).toMatch(/more than the 4 trades/);
  expect((await member.get(PATH)).data).toHaveLength(1);
});

test('an account keeps twelve plans, also when more arrive together', async () => {
  const member = await (await testServer()).member();
  const replies = await atOnce(14, (index) =>
    member.post(PATH, { name: `Plan ${index}`, settings: PLAN }),
  );
  expect(replies.filter(({ code }) => code === 'saved_plans_full')).toHaveLength(2);
  expect((await member.get(PATH)).data).toHaveLength(12);
});

test('plans and limits belong to one trading account of one member, and go with it', async () => {
  const api = await testServer();
  const [member, other] = [await api.member(), await api.member()];
  const there = { account_id: practice.id };
  await member.post('/tracker/accounts', practice);
  await member.post(PATH, { ...evening, ...there });
  await member.put('/tracker/limits', { weekly_loss: 100, ...there });

  expect((await member.get(PATH)).data).toEqual([]);
  expect((await member.get('/tracker/limits')).data).toEqual([]);
  expect((await other.get(PATH, there)).status).toBe(404);
  expect((await other.delete(PATH, { id: 'one', ...there })).status).toBe(404);
  expect((await member.get(PATH, there)).data).toHaveLength(1);

  await member.delete('/tracker/accounts', { id: practice.id });
  await member.post('/tracker/accounts', practice);
  expect((await member.get(PATH, there)).data).toEqual([]);
  expect((await member.get('/tracker/limits', there)).data).toEqual([]);
});

test('saved plans are in the downloaded record, and deleted with their owner', async () => {
  const api = await testServer();
  const member = await api.member();
  await member.post(PATH, evening);
  expect((await member.get('/auth/account/export')).body.saved_plans).toMatchObject([
    { account_id: 'main', name: 'Evening', settings: { max_steps: 3 } },
  ]);
  await member.delete('/auth/account', { password: PASSWORD });
  expect(await api.everything()).not.toContain('Evening');
});
