import type { Config } from '../platform/config/config.ts';
import type { Database } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Caller, Role, StaffAccess } from '../platform/http/caller.ts';
import { t } from './messages.ts';
import { isAdmin, type UserRow } from './users.ts';

type Account = Pick<UserRow, 'email' | 'staff_role'>;

/** ADMIN_EMAILS are owners whatever is stored, so the console can never lock everyone out. */
export function roleOf(config: Config, { email, staff_role }: Account): Role | null {
  return isAdmin(config, email) ? 'owner' : staff_role;
}

export function readStaffAccounts(config: Config, db: Database): Promise<UserRow[]> {
  return db
    .selectFrom('users')
    .selectAll()
    .where((row) =>
      row.or([
        row('staff_role', 'is not', null),
        ...config.ADMIN_EMAILS.map((address) => row('email', '=', address)),
      ]),
    )
    .where('deleted_at', 'is', null)
    .orderBy('email')
    .execute();
}

export function mayCall(role: Role | null, access: StaffAccess): boolean {
  return role !== null && (role === 'owner' || access === 'staff' || access === role);
}

/** Only an owner acts on a staff account, so that nobody else gives themselves or a colleague days. */
export function requireMayActOn(config: Config, caller: Caller, account: Account): void {
  if (caller.role !== 'owner' && roleOf(config, account) !== null) {
    throw new ApiError('admin_only', () => t('ownerActsOnStaff'));
  }
}
