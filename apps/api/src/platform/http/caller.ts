import type { Language } from '../runtime/languages.ts';

export const ROLES = ['owner', 'support', 'desk'] as const;
export type Role = (typeof ROLES)[number];

/** `admin` is for owners alone, and `staff` for any role. An owner may call what any role may. */
export type StaffAccess = 'admin' | 'support' | 'desk' | 'staff';

/** `user` is anyone signed in; a `member` also has an active plan, or is on the staff. */
export type Access = 'public' | 'user' | 'member' | StaffAccess;

/** Whoever holds a valid token. */
export interface Caller {
  id: string;
  email: string;
  expires_at: number | null;
  token_hash: string;
  role: Role | null;
  /** Of what is sent to them because of this call: their choice, or else the request's. */
  language: Language;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. Left out, it is `user`. */
    access?: Access;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    caller: Caller;
    /** What per-address limits count against; null when they are off. */
    client: string | null;
  }
}
