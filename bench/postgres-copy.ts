import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { copyToPostgres } from '../apps/api/src/commands/copy-to-postgres.ts';
import { sqliteFileIn } from '../apps/api/src/platform/database/open-database.ts';

/** Measures on a throw-away PostgreSQL copy of a seeded folder. Null without TEST_DATABASE_URL. */
export async function onPostgresCopy<Result>(
  dataDir: string,
  measure: (databaseUrl: string) => Promise<Result>,
): Promise<Result | null> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    console.log('PostgreSQL is left out. Set TEST_DATABASE_URL to measure it too.');
    return null;
  }
  const name = `bench_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`create database ${name}`);
  try {
    const url = new URL(`/${name}`, serverUrl).href;
    await copyToPostgres(sqliteFileIn(dataDir), url);
    return await measure(url);
  } finally {
    await admin.query(`drop database ${name} with (force)`).finally(() => admin.end());
  }
}
