import type { SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import type { Tables } from '../database/tables.ts';
import { wholeNumber } from '../input/fields.ts';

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

export const pageQuery = z.object({
  page_number: wholeNumber('page_number', 1_000_000).default(1),
  per_page: wholeNumber('per_page', 100).default(25),
});

export type PageQuery = z.output<typeof pageQuery>;

export const pageCounts = { total: z.number(), total_pages: z.number() };
