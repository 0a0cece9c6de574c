import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import PostalMime from 'postal-mime';

/** The mail that the server has saved for one address, oldest first. */
export async function mailTo(dataDir: string, address: string) {
  const folder = join(dataDir, 'mail');
  const names = await readdir(folder).catch(() => []);
  const files = names.filter((name) => name.endsWith('.eml')).sort();
  const mails = await Promise.all(
    files.map(async (name) => PostalMime.parse(await readFile(join(folder, name)))),
  );
  return mails.filter((mail) => mail.to?.some((to) => to.address === address));
}

/** Waits for the `nth` code mailed to an address, and returns it. */
export async function codeFor(dataDir: string, address: string, nth = 1) {
  let code: string | undefined;
  await expect
    .poll(async () => {
      const mails = await mailTo(dataDir, address);
      code = mails.flatMap((mail) => /\b\d{6}\b/.exec(mail.subject ?? '') ?? [])[nth - 1];
      return code;
    })
    .toBeDefined();
  return code!;
}
