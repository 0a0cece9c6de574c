export { readTable } from '../tables/read-table.ts';
export type { TableOptions, TableReading } from '../tables/read-table.ts';
export { dateOrderOf, readTime } from '../tables/read-time.ts';
export type { CellTime, DateOrder } from '../tables/read-time.ts';
export { MAX_FILE_BYTES, wordTableFault } from '../tables/table.ts';
export type { Table, TableFault, TableRow } from '../tables/table.ts';
