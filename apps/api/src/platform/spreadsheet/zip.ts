import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);
const DEFLATED = 8;

export type ZipEntry = [path: string, text: AsyncIterable<string> | Iterable<string>];

/**
 * A zip archive that reads on only as it is read. Node deflates each piece on its thread pool, so
 * other requests are served meanwhile. The directory comes last: an archive cut short does not open.
 */
export async function* zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Buffer> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const [filename, text] of entries) {
    const file: ZipInputFile = { filename, compression: DEFLATED, size: 0, crc: 0 };
    zip.add(file);
    for await (const piece of text) {
      const bytes = Buffer.from(piece);
      file.size += bytes.length;
      file.crc = crc32(bytes, file.crc);
      // A piece that ends in a sync flush can be followed by another, deflated apart from it.
      file.ondata?.(null, await deflate(bytes, { finishFlush: constants.Z_SYNC_FLUSH }), false);
      yield Buffer.concat(written.splice(0));
    }
    file.ondata?.(null, await deflate(''), true);
  }
  zip.end();
  yield Buffer.concat(written);
}
