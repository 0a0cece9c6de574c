export const MILESTONES = [
  'paid_began',
  'paid_ended',
  'trial_began',
  'trial_ended',
  /** At the start of a member's first trial, as is `converted` if they have bought since. */
  'tried',
  'converted',
  /** At the end of each plan, as is `renewed` if another followed. */
  'due',
  'renewed',
  /** At the end of the last plan of one who began a month with a plan and ended it without. */
  'churned',
] as const;

export type Milestone = (typeof MILESTONES)[number];

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    /**
     * Worked out from each member's ledger, so that a chart counts rows and replays nothing. Those
     * of days not yet used lie in the future.
     */
    milestones: { user_id: string; position: number; kind: Milestone; reached_at: number };
    /** Members whose milestones must be worked out again. */
    stale_milestones: {
      user_id: string;
      /**
       * Lowest first. An upgrade ranks everyone by their first grant: the milestones of those who
       * came together lie together, so that a batch rewrites few pages of their index.
       */
      rank: number;
    };
  }
}
