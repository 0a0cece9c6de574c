import { countUsers } from '../accounts/user-filter.ts';
import type { Database } from '../platform/database/tables.ts';
import { fromEach } from './capabilities.ts';
import type { Figures } from './schemas.ts';

export async function readFigures(db: Database, now: number): Promise<Figures> {
  const counts = {
    active: await countUsers(db, { status: 'active' }, now),
    on_trial: await countUsers(db, { status: 'trial' }, now),
    ending_soon: await countUsers(db, { status: 'ending' }, now),
  };
  return Object.assign(counts, ...(await fromEach(({ figures }) => figures?.read(db, now))));
}
