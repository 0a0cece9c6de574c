import { setImmediate } from 'node:timers/promises';
import { countUsers, usersMatching, type UserFilter } from '../accounts/user-filter.ts';
import { invalid } from '../platform/http/api-error.ts';
import { utcDate } from '../platform/runtime/time.ts';
import type { Wording } from '../platform/runtime/wording.ts';
import type { Services } from '../platform/services.ts';
import {
  countColumn,
  dateColumn,
  sheetOf,
  textColumn,
  type Column,
  type Sheet,
} from '../platform/spreadsheet/sheet.ts';
import { t } from './messages.ts';
import { toProfiles } from './profiles.ts';
import type { User } from './schemas.ts';

/** A sheet is held in memory whole while it is written. */
const MAX_USERS = 20_000;
const BATCH = 1000;

type Row = User & { joined: string };

function statusOf(user: User): string {
  if (user.is_banned) return t('statusBanned');
  if (user.is_active_plan) return t('statusActive');
  return user.expires_at === null ? t('statusNoPlan') : t('statusLapsed');
}

const columns = (): Column<Row>[] => [
  textColumn(t('firstNameColumn'), (user) => user.first_name),
  textColumn(t('lastNameColumn'), (user) => user.last_name),
  textColumn(t('emailColumn'), (user) => user.email),
  textColumn(t('statusColumn'), statusOf),
  textColumn(t('planColumn'), (user) => user.active_plan ?? ''),
  countColumn(t('daysLeftColumn'), (user) => user.validity),
  dateColumn(t('endsColumn'), (user) => user.expires_at?.slice(0, 10) ?? null),
  dateColumn(t('joinedColumn'), (user) => user.joined),
  textColumn(t('telegramColumn'), (user) =>
    user.channel === 'off' ? '' : t('channelState', { state: user.channel }),
  ),
  textColumn(t('banReasonColumn'), (user) => user.ban_reason ?? ''),
];

/** Every user that the list would show with this filter, newest first. */
export async function sheetsOfUsers(
  services: Services,
  filter: UserFilter,
): Promise<Wording<Sheet[]>> {
  if ((await countUsers(services.db, filter, services.now())) > MAX_USERS) {
    throw invalid(() => ({
      status: t('tooManyUsers'),
    }));
  }
  const users = await usersMatching(services.db, filter, services.now())
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const rows: Row[] = [];
  for (let start = 0; start < users.length; start += BATCH) {
    const batch = users.slice(start, start + BATCH);
    const profiles = await toProfiles(services, batch);
    rows.push(
      ...profiles.map((user, index) => ({
        ...user,
        joined: utcDate(batch[index]?.created_at ?? 0),
      })),
    );
    // SQLite answers without waiting, so other requests get their turn here.
    await setImmediate();
  }
  return () => [sheetOf(t('usersSheet'), columns(), rows)];
}
