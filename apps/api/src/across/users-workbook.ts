import { usersMatching, type UserFilter } from '../accounts/user-filter.ts';
import { invalid } from '../platform/http/api-error.ts';
import type { Language } from '../platform/runtime/languages.ts';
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

/** Who matches is settled in one query, which holds up other requests while it runs. */
const MAX_USERS = 20_000;
const BATCH = 200;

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

async function* readUsers(
  services: Services,
  ids: string[],
  language: Language,
): AsyncGenerator<Row[]> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const users = await services.db
      .selectFrom('users')
      .selectAll()
      .where('id', 'in', ids.slice(start, start + BATCH))
      .where('deleted_at', 'is', null)
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .execute();
    const profiles = await toProfiles(services, users, language);
    yield profiles.map((user, index) => ({
      ...user,
      joined: utcDate(users[index]?.created_at ?? 0),
    }));
  }
}

/** Every user that the list would show with this filter, newest first. */
export async function sheetsOfUsers(
  services: Services,
  filter: UserFilter,
  language: Language,
): Promise<Wording<Sheet[]>> {
  const matching = await usersMatching(services.db, filter, services.now())
    .select('id')
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(MAX_USERS + 1)
    .execute();
  if (matching.length > MAX_USERS) throw invalid(() => ({ status: t('tooManyUsers') }));
  const ids = matching.map(({ id }) => id);
  return () => [sheetOf(t('usersSheet'), columns(), readUsers(services, ids, language))];
}
