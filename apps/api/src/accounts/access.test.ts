import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { ROUTE_TABLE, seedRouteTargets } from '../../test/route-table.ts';
import { ADMIN, testServer } from '../../test/test-server.ts';
import { ROLES } from '../platform/http/caller.ts';
import { DAY } from '../platform/runtime/time.ts';
import { guardRoutes } from './access.ts';

// A server for each role, because one role's write would change what the next one is answered.
test.each(ROLES)(
  'every route answers a guest, a lapsed user, a member and the %s role as its table says',
  async (role) => {
    const api = await testServer();
    const lapsed = await api.member();
    api.wait(8 * DAY);
    const callers = [
      api.guest,
      lapsed,
      await api.member('member@example.com'),
      await (role === 'owner' ? api.user(ADMIN) : api.staff(role)),
    ];
    await seedRouteTargets(api);
    for (const { method, path, input, statuses } of ROUTE_TABLE) {
      const answered = [];
      for (const caller of callers) answered.push((await caller.call(method, path, input)).status);
      const expected = [...statuses.slice(0, 3), statuses[3 + ROLES.indexOf(role)]];
      expect.soft(answered, `${method} ${path}`).toEqual(expected);
    }
  },
);

test('no route is missing from the table, or from the OpenAPI document', async () => {
  const { app, guest } = await testServer();
  const served: string[] = [];
  const branch: string[] = [];
  // The router prints a tree, in which a line holds only what its path adds to its parent's.
  await app.ready();
  for (const [, indent = '', part = '', methods = ''] of app
    .printRoutes({ commonPrefix: false })
    .matchAll(/^(.*?)── (\S+) \((.*)\)$/gm)) {
    branch.splice(Math.floor(indent.length / 4), Infinity, part);
    served.push(
      ...methods
        .split(', ')
        .filter((method) => method !== 'HEAD')
        .map((method) => `${method} ${branch.join('')}`),
    );
  }
  const paths: Record<string, object> = (await guest.get('/openapi.json')).body.paths;
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );

  const listed = ROUTE_TABLE.map(({ method, path }) => `${method} /api${path}`).sort();
  expect(served.sort()).toEqual(listed);
  expect(documented.sort()).toEqual(listed);
});

test('a route that says nothing about access is closed', async () => {
  const app = Fastify();
  guardRoutes(app, (await testServer()).services);
  app.get('/forgotten', () => 'secret');
  expect((await app.inject('/forgotten')).json().code).toBe('unauthorized');
});
