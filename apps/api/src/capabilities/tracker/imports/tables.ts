import type { DayKey } from '../tables.ts';

/** What one import has done so far, over all of its calls. */
export interface ImportSummary {
  id: string;
  account_id: string;
  broker: string;
  file_name: string | null;
  created_at: number;
  /** Set when Undo begins, after which the import takes no more calls. */
  undone_at: number | null;
  first_date: string;
  last_date: string;
  added: number;
  added_net: string;
  /** The trader's own marks that were paired with a row. */
  paired: number;
  /** Marks that the trader had corrected or removed. */
  changed: number;
}

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    imports: ImportSummary & { user_id: string };
    /**
     * Which mark stands for a broker's row. It is kept beside the mark, so pairing one of the
     * trader's own changes nothing in it. A row whose mark has been removed counts for nothing.
     */
    statement_rows: DayKey & {
      external_id: string;
      /** As `brokerKey` spells it. */
      broker: string;
      mark_id: string;
      import_id: string;
    };
    /** For Undo: a mark as JSON, before and after a choice of the trader's. Null once removed. */
    import_corrections: DayKey & {
      mark_id: string;
      import_id: string;
      mark_before: string;
      mark_after: string | null;
    };
    /** The days that an import made. `plan` is the JSON of the settings that it gave them. */
    imported_days: DayKey & { plan: string };
    statement_mappings: { user_id: string; broker: string; mapping: string; saved_at: number };
  }
}
