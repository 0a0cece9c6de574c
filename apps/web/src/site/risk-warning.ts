export const RISK_WARNING =
  'Trading can lose all the money you stake, and no result is guaranteed.';
