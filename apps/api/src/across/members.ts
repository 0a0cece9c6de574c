import type { z } from 'zod';
import { roleOf } from '../accounts/staff.ts';
import { revokeTokensOf } from '../accounts/tokens.ts';
import type { UserFilter } from '../accounts/user-filter.ts';
import { lockUserByEmail, requireUser } from '../accounts/users.ts';
import { USER, type Change } from '../platform/audit/audit.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Language } from '../platform/runtime/languages.ts';
import { isoTime } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { fromEach } from './capabilities.ts';
import { t } from './messages.ts';
import { readProfile } from './profiles.ts';
import type { banRequest, Member } from './schemas.ts';

type BanRequest = z.output<typeof banRequest>;

export async function readMember(
  services: Services,
  email: string,
  language: Language,
): Promise<Member> {
  const row = await requireUser(services.db, email);
  const account = {
    user: await readProfile(services, row.id, language),
    joined_at: isoTime(row.created_at),
    telegram_id: row.telegram_id,
  };
  return Object.assign(
    account,
    ...(await fromEach(({ member }) => member?.read(services, row, language))),
  );
}

/** Adds those whom the capabilities find for a search. */
export async function withFound<Filter extends UserFilter>(
  { db }: Services,
  filter: Filter,
): Promise<Filter> {
  const { search } = filter;
  if (!search) return filter;
  const found = await fromEach((capability) => capability.findUsers?.(db, search));
  return { ...filter, foundIds: found.flat() };
}

export function ban({ config }: Services, { email, reason }: BanRequest): Change {
  return async (trx, now) => {
    const user = await lockUserByEmail(trx, email);
    const { id, banned_at, ban_reason } = user;
    if (roleOf(config, user) === 'owner') {
      throw new ApiError('admin_protected', () => t('adminNotBannable'));
    }
    if (ban_reason === reason) return null;
    await trx
      .updateTable('users')
      .set({ banned_at: banned_at ?? now, ban_reason: reason })
      .where('id', '=', id)
      .execute();
    await revokeTokensOf(trx, id);
    await fromEach((capability) => capability.onBan?.(trx, id, now));
    return { area: 'users', summary: t('banned', { user: USER }), user_id: id, reason };
  };
}

export function unban({ email, reason }: BanRequest): Change {
  return async (trx) => {
    const { id, banned_at } = await lockUserByEmail(trx, email);
    if (banned_at === null) return null;
    await trx
      .updateTable('users')
      .set({ banned_at: null, ban_reason: null })
      .where('id', '=', id)
      .execute();
    await fromEach((capability) => capability.onUnban?.(trx, id));
    return { area: 'users', summary: t('unbanned', { user: USER }), user_id: id, reason };
  };
}
