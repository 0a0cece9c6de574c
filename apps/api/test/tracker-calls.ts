import { MONDAY, PLAN, type Client } from './test-server.ts';

/** The calls of one date, with the example plan as their default. */
export function trackerOf(
  client: Client,
  when: { date: string; day?: string; account_id?: string } = MONDAY,
) {
  return {
    read: () => client.get('/tracker/get/day/session', when),
    plan: (more = {}) =>
      client.post('/tracker/initiate-update/session', { ...when, ...PLAN, ...more }),
    mark: (marking_type: string, more = {}) =>
      client.post('/tracker/mark-session', { ...when, marking_type, ...more }),
    undo: (more = {}) => client.post('/tracker/undo-mark', { ...when, ...more }),
    note: (note: string, more = {}) => client.put('/tracker/note', { ...when, note, ...more }),
    reset: (more = {}) => client.delete('/tracker/delete/day/session', { ...when, ...more }),
  };
}
