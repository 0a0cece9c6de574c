/** Asks again on every visit, because a change on one page of the console shows on the others. */
export const FRESH = { dedupingInterval: 0 };

/** Keeps a table's rows, and so its height, until the next page has come. */
export const PAGED = { ...FRESH, keepPreviousData: true };
