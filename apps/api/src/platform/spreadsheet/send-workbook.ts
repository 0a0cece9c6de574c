import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../http/api-error.ts';
import { asDownload } from '../http/download.ts';
import { reasonOf, type Log } from '../runtime/log.ts';
import { MINUTE } from '../runtime/time.ts';
import type { Wording } from '../runtime/wording.ts';
import { t } from './messages.ts';
import type { Sheet } from './sheet.ts';
import { writeWorkbook } from './write-workbook.ts';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The users with an export under way in this process. */
const exporting = new Set<string>();

async function* joined(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield first;
  yield* rest;
}

/**
 * Sends a workbook as it is written. A failure in its first batch is an ordinary error reply. A later
 * one cuts the connection, so the client's download fails and is never taken for the whole file.
 */
export async function sendWorkbook(
  { log }: { log: Log },
  reply: FastifyReply,
  name: string,
  sheets: Wording<Sheet[]>,
): Promise<FastifyReply> {
  const { caller, word } = reply.request;
  if (exporting.has(caller.id)) {
    throw new ApiError('rate_limited', () => t('stillWriting'), { retryAfterSeconds: 5 });
  }
  // One who has hung up already would never be taken off the list.
  if (reply.raw.destroyed) return reply.hijack();
  exporting.add(caller.id);
  reply.raw.once('close', () => exporting.delete(caller.id));
  // A phone that lost its network never hangs up.
  reply.raw.setTimeout(MINUTE, () => reply.raw.destroy());

  const file = writeWorkbook(word(sheets), { word });
  const { value: first } = await file.next();
  const stream = Readable.from(joined(first, file), { objectMode: false });
  stream.on('error', (error) => log('A download was cut short', { reason: reasonOf(error) }));
  return asDownload(reply, name, XLSX_TYPE).send(stream);
}
