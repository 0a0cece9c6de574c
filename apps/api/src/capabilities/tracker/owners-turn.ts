import { inTurn } from '../../platform/http/in-turn.ts';
import type { Turns } from '../../platform/runtime/turns.ts';
import type { AccountKey } from './days.ts';

/** Runs a short piece of a long call behind the other calls of an account's owner. */
export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

export const turnOf =
  (turns: Turns, { user_id }: AccountKey): InTurn =>
  (work) =>
    inTurn(turns, user_id, work);
