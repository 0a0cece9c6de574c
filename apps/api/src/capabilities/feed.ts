/** The members' channel as a place to post. `channel` provides it, and `signals` writes to it. */
export interface Feed {
  /** Posts plain text and returns the post's id. A failure is a PostError. */
  post(text: string, replyTo: number | null): Promise<number>;
}

/** How long a post may take. After that nobody waits for its answer. */
export const POST_TIMEOUT_SECONDS = 10;

export class PostError extends Error {
  /** No answer came, so the post may be in the channel all the same. */
  readonly mayHavePosted: boolean;
  /** How long the service asked us to wait. */
  readonly retryAfter: number | undefined;

  constructor(reason: string, mayHavePosted: boolean, retryAfter?: number) {
    super(reason);
    this.mayHavePosted = mayHavePosted;
    this.retryAfter = retryAfter;
  }
}

declare module '../platform/services.ts' {
  interface Services {
    /** Null when the site has no channel. */
    feed: Feed | null;
  }
}
