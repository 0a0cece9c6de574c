/** `user` is anyone signed in; a `member` also has an active plan. */
export type Access = 'public' | 'user' | 'member' | 'admin';

/** Whoever holds a valid token. */
export interface Caller {
  id: string;
  email: string;
  expires_at: number | null;
  token_hash: string;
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
