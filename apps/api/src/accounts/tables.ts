import type { Role } from '../platform/http/caller.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    /** Confirmed accounts only. Until then there is just a sign-up attempt. */
    users: {
      id: string;
      email: string;
      /** Empty for a member whom the operator moved in, until they choose a password. */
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
      /** What their mail and messages are written in. Null until they choose. */
      language: string | null;
      telegram_id: number | null;
      /** Given in the console. Read it through `roleOf`, which also knows ADMIN_EMAILS. */
      staff_role: Role | null;
      /** The version of the terms that they accepted, if their client named one. */
      terms_version: number | null;
      terms_accepted_at: number | null;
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
      terms_version: number | null;
      language: string | null;
      created_at: number;
    };
    codes: {
      id: string;
      email: string;
      /** A `used_reset` opens nothing. It is kept to tell a repeat what happened. */
      purpose: 'sign_up' | 'reset' | 'used_reset' | 'new_email';
      /** The sign-up's id or, for a new address, the user's. */
      attempt_id: string | null;
      code_hash: string;
      tries: number;
      expires_at: number;
    };
    tokens: {
      token_hash: string;
      user_id: string;
      browser: string | null;
      system: string | null;
      /** Read it through `issuedAt`: an old token has none until its next use. */
      created_at: number | null;
      expires_at: number;
    };
    /** Long one-use secrets: a password link, a half-done sign-in, a factor being set up. */
    tickets: {
      ticket_hash: string;
      email: string;
      purpose: 'password' | 'sign_in' | 'authenticator' | 'passkey';
      /** A passkey's challenge, or the key of an authenticator that is not confirmed yet. */
      payload: string;
      used_at: number | null;
      expires_at: number;
    };
    /** Browsers that a user has signed in from, by their cookie. They outlast a sign-out. */
    known_devices: { user_id: string; device_hash: string; expires_at: number };
    second_factors: {
      id: string;
      user_id: string;
      kind: 'authenticator' | 'passkey';
      name: string;
      /** An authenticator's key in base32, or a passkey's public key in base64url. */
      secret: string;
      credential_id: string | null;
      /** How a passkey can be reached, such as `usb nfc`. */
      transports: string;
      /** The last half-minute whose code was used, or a passkey's count of signatures. */
      counter: number;
      last_used_at: number | null;
      created_at: number;
    };
    recovery_codes: { user_id: string; code_hash: string };
    /** Kept so that deleting the account also erases what was stored under them. */
    former_emails: { user_id: string; email: string; changed_at: number };
  }
}
