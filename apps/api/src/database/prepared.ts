import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './tables.ts';

/**
 * A one-row query whose SQL is written once, for the paths that every call takes: building it costs
 * more than running it. `build` must bind exactly its arguments, in their order.
 */
export function prepared<Values extends unknown[], Row>(
  build: (db: Database, ...values: Values) => Compilable<Row>,
): (db: Database, ...values: Values) => Promise<Row | undefined> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, ...values) => {
    const { adapter } = db.getExecutor();
    const query = byDialect.get(adapter) ?? build(db, ...values).compile();
    byDialect.set(adapter, query);
    return (await db.executeQuery<Row>({ ...query, parameters: values })).rows[0];
  };
}
