/** The name of the draft that describes an import which has not all been sent. */
export const UNFINISHED_IMPORT = 'import';

/** Its calls are megabytes, so they lie apart from the rows that every launch reads. */
export const importShelfOf = (userId: string): string => `${userId} import`;
