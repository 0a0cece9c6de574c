import type { Role } from '../platform/http/caller.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    /** Confirmed accounts only. Until then there is just a sign-up attempt. */
    users: {
      id: string;
      email: string;
      password_hash: string;
      first_name: string;
      last_name: string;
      search_text: string;
      /** The ledger's end of access, kept here so that a paid call needs no second read. */
      expires_at: number | null;
      /** When the last days that are not a trial's end. */
      paid_until: number | null;
      /** When to see next whether a reminder is due. */
      remind_at: number | null;
      /** Its kind and the end of access that it was about, so that it is not sent again. */
      last_reminder: string | null;
      telegram_id: number | null;
      /** Given in the console. Read it through `roleOf`, which also knows ADMIN_EMAILS. */
      staff_role: Role | null;
      banned_at: number | null;
      ban_reason: string | null;
      /** A deleted account stays as a blank row, for its payment records to point at. */
      deleted_at: number | null;
      created_at: number;
    };
    sign_up_attempts: {
      id: string;
      email: string;
      password_hash: string;
      first_name: string;
      last_name: string;
      created_at: number;
    };
    codes: {
      id: string;
      email: string;
      purpose: 'sign_up' | 'reset';
      attempt_id: string | null;
      code_hash: string;
      tries: number;
      expires_at: number;
    };
    tokens: { token_hash: string; user_id: string; expires_at: number };
  }
}
