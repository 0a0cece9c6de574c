import { expect, test } from 'vitest';
import { ADMIN, testServer, type Client } from '../../test/test-server.ts';
import type { User } from './schemas.ts';

async function found(admin: Client, search: string) {
  const { data } = await admin.get('/auth/users-list', { search, total_users: 100 });
  return data.map((user: User) => user.last_name);
}

test('a new name is checked as at sign-up, shown, and searchable', async () => {
  const api = await testServer();
  const [admin, user] = [await api.user(ADMIN), await api.user()];
  const rename = (first_name: string) =>
    user.put('/auth/update-name', {
      first_name,
      last_name: 'Renamed',
      is_admin: true,
      email: ADMIN,
    });
  expect((await rename('R2D2')).body.errors).toEqual({
    first_name: 'First Name must contain only letters.',
  });
  expect((await rename(' Zoë ')).body.message).toBe('Name updated successfully.');
  expect(await user.me()).toMatchObject({ first_name: 'Zoë', email: user.email, is_admin: false });
  expect(await found(admin, 'zoë renamed')).toEqual(['Renamed']);
});

test('the list pages through every user once, newest first, with their plans', async () => {
  const api = await testServer();
  const admin = await api.user(ADMIN);
  for (let number = 1; number <= 6; number += 1) {
    api.wait(1);
    await api.member(`${number}@example.com`);
  }
  const page = (page_number: number) =>
    admin.get('/auth/users-list', { page_number, total_users: 3 });
  const pages = [await page(1), await page(2), await page(3), await page(4)];
  expect(pages.map(({ data }) => data.map((user: User) => user.email.split('@')[0]))).toEqual([
    ['6', '5', '4'],
    ['3', '2', '1'],
    ['admin'],
    [],
  ]);
  expect(pages[0]?.body).toMatchObject({ total_pages: 3, total: 7 });
  expect(pages[0]?.data[0]).toMatchObject({
    is_active_plan: true,
    active_plan: 'Free Trial',
    validity: 7,
  });
  expect(pages[0]?.raw.toString()).not.toContain('argon2');
  expect((await admin.get('/auth/users-list')).data).toHaveLength(5);
  expect((await admin.get('/auth/users-list', { total_users: 101 })).status).toBe(422);
});

test('a search is plain text, in any case and script, with or without accents', async () => {
  const api = await testServer();
  const admin = await api.user(ADMIN);
  const awkward = ['100%', 'a_b', 'wow!', 'back\\slash', `O'Neil "Q"`, '<img src=x>', 'two\nlines'];
  for (const [index, last_name] of [...awkward, 'axb', 'ÉCLAIR', 'Οδυσσέας', 'Иванов'].entries()) {
    await api.user(`${index}@example.com`, { last_name });
  }
  for (const name of awkward) expect(await found(admin, name)).toEqual([name]);
  expect(await found(admin, '%')).toEqual(['100%']);
  expect(await found(admin, '_')).toEqual(['a_b']);
  expect(await found(admin, ' éclair ')).toEqual(['ÉCLAIR']);
  expect(await found(admin, 'eclair')).toEqual(['ÉCLAIR']);
  expect(await found(admin, 'ΟΔΥΣ')).toEqual(['Οδυσσέας']);
  expect(await found(admin, 'иванов')).toEqual(['Иванов']);
  expect(await found(admin, '7@EXAMPLE')).toEqual(['axb']);
  expect((await admin.get('/auth/users-list', { search: "' or 1=1 --" })).body).toMatchObject({
    data: [],
    total_pages: 0,
  });
});
