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
  --help                   Show this.

Settings come from the environment, or from a .env file in the current folder.`;

export type Command =
  | { name: 'serve' }
  | { name: 'help' }
  | { name: 'backup'; file: string }
  | { name: 'restore'; file?: string; replace: boolean }
  | { name: 'unlock'; email: string }
  | { name: 'mistake'; reason: string };

const mistake = (reason: string): Command => ({ name: 'mistake', reason });

export function readCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, strict: false });
  const [name = 'serve', ...files] = positionals;
  if (name === 'help' || values.help || values.h) return { name: 'help' };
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
