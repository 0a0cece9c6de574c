import { z } from 'zod';
import { readStaffAccounts, roleOf } from '../accounts/staff.ts';
import { isAdmin, lockUserByEmail } from '../accounts/users.ts';
import { USER, type Change } from '../platform/audit/audit.ts';
import { staffRead, staffWrite } from '../platform/audit/staff-calls.ts';
import { ApiError, invalid } from '../platform/http/api-error.ts';
import { ROLES } from '../platform/http/caller.ts';
import type { Calls } from '../platform/http/calls.ts';
import { email, oneOf } from '../platform/input/fields.ts';
import type { Services } from '../platform/services.ts';
import { t } from './messages.ts';

const staffMember = z.object({
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  role: z.enum(ROLES),
  is_fixed: z.boolean().describe('In ADMIN_EMAILS, so the console cannot change the role.'),
  is_banned: z.boolean(),
});
export type StaffMember = z.infer<typeof staffMember>;

const roleRequest = z.object({ email, role: oneOf(() => t('roleLabel'), ROLES).nullable() });

/** Owners first. */
async function listStaff({ config, db }: Services): Promise<StaffMember[]> {
  const accounts = await readStaffAccounts(config, db);
  return ROLES.flatMap((role) =>
    accounts
      .filter((account) => roleOf(config, account) === role)
      .map((account) => ({
        ...account,
        role,
        is_fixed: isAdmin(config, account.email),
        is_banned: account.banned_at !== null,
      })),
  );
}

function setRole(
  { email: address, role }: z.output<typeof roleRequest>,
  services: Services,
): Change {
  const { config } = services;
  return async (trx) => {
    const account = await lockUserByEmail(trx, address);
    if (roleOf(config, account) === role) return null;
    if (isAdmin(config, address)) throw new ApiError('admin_protected', () => t('roleFixed'));
    if (role && account.banned_at !== null) throw invalid(() => ({ email: t('roleForBanned') }));
    await trx.updateTable('users').set({ staff_role: role }).where('id', '=', account.id).execute();

    const left = await readStaffAccounts(config, trx);
    if (!left.some((other) => roleOf(config, other) === 'owner')) {
      throw new ApiError('admin_protected', () => t('lastOwner'));
    }
    const summary = role ? t('roleGiven', { user: USER, role }) : t('roleTaken', { user: USER });
    return { area: 'staff', summary, user_id: account.id };
  };
}

const staff = { schema: z.array(staffMember), read: listStaff };

export const staffRoleCalls = {
  'GET /admin/staff': staffRead(staff, 'Everyone who has a role', () => t('staff')),
  'POST /admin/staff': staffWrite(staff, {
    summary: "Set an existing account's role, or remove it with null",
    body: roleRequest,
    change: setRole,
    message: () => t('staffUpdated'),
  }),
} satisfies Calls;
