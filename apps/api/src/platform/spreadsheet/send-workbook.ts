import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../http/api-error.ts';
import { asDownload } from '../http/download.ts';
import type { Wording } from '../runtime/wording.ts';
import { t } from './messages.ts';
import type { Sheet } from './sheet.ts';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A large workbook takes seconds to write, and would hold up every request on this thread. */
async function writeOnThread(sheets: Sheet[], signal: AbortSignal): Promise<Uint8Array> {
  const thread = new Worker(new URL('workbook-thread.js', import.meta.url), {
    workerData: sheets,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  try {
    const [file] = await once(thread, 'message', { signal });
    return file as Uint8Array;
  } finally {
    await thread.terminate();
  }
}

/** Each user's export, in the order they asked. Only the first is in memory. */
const line = new Map<string, Promise<unknown>>();

export async function sendWorkbook(
  reply: FastifyReply,
  name: string,
  readSheets: () => Promise<Sheet[] | Wording<Sheet[]>>,
): Promise<FastifyReply> {
  const { id } = reply.request.caller;
  if (line.has(id)) {
    throw new ApiError('rate_limited', () => t('stillWriting'), { retryAfterSeconds: 5 });
  }
  const hangUp = new AbortController();
  const { signal } = hangUp;
  reply.raw.once('close', () => hangUp.abort());
  const writing = Promise.allSettled(line.values()).then(async () => {
    signal.throwIfAborted();
    const sheets = await readSheets();
    return writeOnThread(Array.isArray(sheets) ? sheets : reply.request.word(sheets), signal);
  });
  line.set(id, writing);
  try {
    const file = await writing;
    return asDownload(reply, name, XLSX_TYPE).send(file);
  } catch (error) {
    if (signal.aborted) return reply.hijack();
    throw error;
  } finally {
    line.delete(id);
  }
}
