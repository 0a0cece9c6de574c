import type { Database } from '../src/platform/database/tables.ts';

/** Every row of every table as a line of text, the same on both databases. */
export async function everyRow(db: Database) {
  const tables = await db.introspection.getTables();
  const rows = tables.map(async ({ name }) => {
    const table = await db
      .selectFrom(name as 'users')
      .selectAll()
      .execute();
    return table.map((row) => `${name} ${JSON.stringify(row)}`);
  });
  return (await Promise.all(rows)).flat().sort();
}
