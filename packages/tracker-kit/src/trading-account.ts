export const ACCOUNT_KINDS = ['real', 'demo'] as const;

export type AccountKind = (typeof ACCOUNT_KINDS)[number];

/** One account at a broker. Each day belongs to one, and amounts of two are never added. */
export interface TradingAccount {
  id: string;
  name: string;
  /** An ISO 4217 code in capitals. */
  currency: string;
  kind: AccountKind;
}

/** The id of the account that everyone starts with. */
export const FIRST_ACCOUNT_ID = 'main';

export const MAX_ACCOUNTS = 20;
export const MAX_ACCOUNT_NAME_LENGTH = 40;
