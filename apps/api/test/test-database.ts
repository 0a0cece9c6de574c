import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const postgresUrl = process.env.TEST_DATABASE_URL;

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'so-tracker-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function administer(statement: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for an empty database of this test's own: on TEST_DATABASE_URL if set, else SQLite. */
export async function emptyDatabase(): Promise<{ DATA_DIR: string; DATABASE_URL?: string }> {
  const DATA_DIR = await temporaryFolder();
  if (!postgresUrl) return { DATA_DIR };

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return {
    DATA_DIR,
    DATABASE_URL: new URL(`/${name}${new URL(postgresUrl).search}`, postgresUrl).href,
  };
}

/** Cuts every connection to a PostgreSQL test database, and refuses new ones. */
export async function cutConnections(databaseUrl: string) {
  const name = new URL(databaseUrl).pathname.slice(1);
  await administer(`alter database ${name} allow_connections false`);
  await administer(
    `select pg_terminate_backend(pid, 30000) from pg_stat_activity where datname = '${name}'`,
  );
}
