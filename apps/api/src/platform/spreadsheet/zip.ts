import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);
const DEFLATED = 8;
const SMALL_BYTES = 16_384;
/** A piece that ends in a sync flush can be followed by another, deflated apart from it. */
const OPEN_ENDED = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 65_536 };

/** A small piece skips the thread pool, where it would wait behind passwords and large exports. */
async function deflatePiece(bytes: Buffer): Promise<Buffer<ArrayBuffer>> {
  if (bytes.length > SMALL_BYTES) return deflate(bytes, OPEN_ENDED);
  // Other requests still get their turn between pieces.
  await setImmediate();
  return deflateRawSync(bytes, OPEN_ENDED);
}

export type ZipEntry = [path: string, pieces: AsyncIterable<Buffer> | Iterable<Buffer>];

/**
 * A zip archive that reads on only as it is read. Node deflates large pieces on its thread pool, so
 * other requests are served meanwhile. The directory comes last: an archive cut short does not open.
 */
export async function* zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Buffer> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const [filename, pieces] of entries) {
    const file: ZipInputFile = { filename, compression: DEFLATED, size: 0, crc: 0 };
    zip.add(file);
    for await (const bytes of pieces) {
      file.size += bytes.length;
      file.crc = crc32(bytes, file.crc);
      file.ondata?.(null, await deflatePiece(bytes), false);
      yield Buffer.concat(written.splice(0));
    }
    file.ondata?.(null, deflateRawSync(''), true);
  }
  zip.end();
  yield Buffer.concat(written);
}
