import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../database/tables.ts';
import type { PageQuery } from './schemas.ts';

export interface Page<Row> {
  data: Row[];
  total: number;
  total_pages: number;
}

/** One page of an ordered query that has `total` rows. */
export async function readPage<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  total: number,
  { page_number, per_page }: PageQuery,
): Promise<Page<Row>> {
  const data = await query
    .limit(per_page)
    .offset((page_number - 1) * per_page)
    .execute();
  return { data, total, total_pages: Math.ceil(total / per_page) };
}
