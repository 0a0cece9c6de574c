import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';

/**
 * The settings in a .env file, or none if there is no such file. Node's own parser drops a line
 * that follows a byte-order mark, a line of spaces or an indented comment.
 */
export function readEnvFile(file: string): Record<string, string> {
  if (!existsSync(file)) return {};
  const bytes = readFileSync(file);
  // UTF-16 with no byte-order mark is valid UTF-8, in which every other character is a NUL.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Error(
      `${resolve(file)} is not UTF-8 text. It may have been saved as UTF-16 ("Unicode") or ANSI. Save it as UTF-8.`,
    );
  }
  return parse(bytes);
}
