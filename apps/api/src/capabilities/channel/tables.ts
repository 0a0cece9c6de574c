declare module '../../platform/database/tables.ts' {
  interface Tables {
    channel_tokens: { token_hash: string; user_id: string; expires_at: number };
    /** Whom the bot has admitted, or is about to. Nobody else is ever removed. */
    channel_roster: {
      telegram_id: number;
      /** Entries of another channel than TELEGRAM_CHANNEL_ID rest until it is set back. */
      channel_id: number;
      is_admitted: number;
      /** When to see next whether they may stay; null while their removal is queued. */
      check_at: number | null;
      /** Changes with each admission, so that news of an earlier stay cannot end this one. */
      revision: string;
    };
    /** Telegram accounts that a user has unlinked or replaced. Erased with their account. */
    channel_past_links: { telegram_id: number; user_id: string };
    /** Telegram's updates that have been handled. */
    channel_updates: { update_id: number; created_at: number };
  }
}

export {};
