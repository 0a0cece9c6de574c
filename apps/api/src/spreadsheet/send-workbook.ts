import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FastifyReply } from 'fastify';
import { asDownload } from '../http/download.ts';
import type { Sheet } from './sheet.ts';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A large workbook takes seconds to write, and would hold up every request on this thread. */
async function writeOnThread(sheets: Sheet[]): Promise<Uint8Array> {
  const thread = new Worker(new URL('workbook-thread.js', import.meta.url), {
    workerData: sheets,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  try {
    const [file] = await once(thread, 'message');
    return file as Uint8Array;
  } finally {
    await thread.terminate();
  }
}

let latest: Promise<unknown> = Promise.resolve();

/** Workbooks are read and written in turn, so that only one is in memory at a time. */
export async function sendWorkbook(
  reply: FastifyReply,
  name: string,
  readSheets: () => Promise<Sheet[]>,
): Promise<FastifyReply> {
  const writing = latest.then(async () =>
    // Nobody is waiting for it any more.
    reply.raw.destroyed ? undefined : writeOnThread(await readSheets()),
  );
  latest = writing.then(
    () => undefined,
    () => undefined,
  );
  const file = await writing;
  return asDownload(reply, name, XLSX_TYPE).send(file);
}
