import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export const USAGE = `Usage: so-tracker [command]

  serve                    Run the server. This is the default.
  backup FILE              Copy the embedded database to a new file. The server may be running.
  restore [FILE | FOLDER]  Put a backup in DATA_DIR or, with DATABASE_URL, in an empty PostgreSQL
                           database, and catch up with Stripe. From a folder it takes the newest.
                           The default is BACKUP_DIR.
  restore ... --replace    Set aside the database that is in DATA_DIR, then restore.
  unlock EMAIL             Let someone back in: remove their second factor and their locks, and
                           print a link that sets a new password. The server may be running.
  verify URL               Check a site's record of signals against its hash chain, from outside.
  verify URL --head FILE   Also hold it to the head saved in FILE, then save the new head there.
  --help                   Show this.

Settings come from the environment, or from a .env file in the current folder.`;

export type Command =
  | { name: 'serve' }
  | { name: 'help' }
  | { name: 'backup'; file: string }
  | { name: 'restore'; file?: string; replace: boolean }
  | { name: 'unlock'; email: string }
  | { name: 'verify'; site: string; headFile: string | undefined }
  | { name: 'mistake'; reason: string };

const mistake = (reason: string): Command => ({ name: 'mistake', reason });

function readVerify(addresses: string[], { head, ...others }: Record<string, unknown>): Command {
  const [unknown] = Object.keys(others);
  if (unknown) return mistake(`verify has no option "${unknown}".`);
  if (head === true || head === '') return mistake('--head takes a file.');
  const [given = ''] = addresses;
  const address = given.includes('://') ? given : `https://${given}`;
  if (addresses.length !== 1 || !/^https?:/i.test(address) || !URL.canParse(address)) {
    return mistake("verify takes one site's address, such as https://example.com.");
  }
  const headFile = typeof head === 'string' ? resolve(head) : undefined;
  return { name: 'verify', site: new URL(address).origin, headFile };
}

export function readCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { head: { type: 'string' } },
  });
  const [name = 'serve', ...files] = positionals;
  if (name === 'help' || values.help || values.h) return { name: 'help' };
  if (name === 'verify') return readVerify(files, values);
  if (name !== 'serve' && name !== 'backup' && name !== 'restore' && name !== 'unlock') {
    return mistake(`There is no command "${name}".`);
  }
  const unknown = Object.keys(values).find((option) => name !== 'restore' || option !== 'replace');
  if (unknown) return mistake(`${name} has no option "${unknown}".`);
  if (typeof values.replace === 'string') return mistake('--replace takes no value.');
  if (name === 'serve') return files.length > 0 ? mistake('serve takes no file.') : { name };

  const [file] = files;
  if (name === 'unlock') {
    return file && files.length === 1
      ? { name, email: file }
      : mistake('unlock takes one e-mail address.');
  }
  if (name === 'restore' && files.length === 0) return { name, replace: values.replace === true };
  if (!file || files.length > 1) return mistake(`${name} takes one file.`);
  if (name === 'backup') return { name, file: resolve(file) };
  return { name, file: resolve(file), replace: values.replace === true };
}
