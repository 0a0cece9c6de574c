import type { Change } from '../../../platform/audit/audit.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { sha256 } from '../../../platform/runtime/digest.ts';
import type { LogoSize } from '../../../platform/site/brand.ts';
import { readStoredSettings, storeSettings } from '../../../platform/site/site.ts';
import { t } from './messages.ts';

const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

/** The console draws whatever was chosen as PNG, so nothing that can hold a script is ever served. */
export function isSquarePng(base64: string, side: number): boolean {
  const head = Buffer.from(base64.slice(0, 32), 'base64');
  if (head.length < 24 || !head.subarray(0, 16).equals(PNG_START)) return false;
  return head.readUInt32BE(16) === side && head.readUInt32BE(20) === side;
}

export async function readLogo(db: Database, size: LogoSize): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom('site_images')
    .select('png')
    .where('name', '=', size)
    .executeTakeFirst();
  return row && Buffer.from(row.png, 'base64');
}

/** Null removes it. */
export function setLogo(pictures: Record<LogoSize, string> | null): Change {
  return async (trx) => {
    const logo_digest = pictures ? sha256(JSON.stringify(pictures)).slice(0, 16) : '';
    if (logo_digest === ((await readStoredSettings(trx)).get('logo_digest') ?? '')) return null;
    await storeSettings(trx, { logo_digest });
    await trx.deleteFrom('site_images').execute();
    if (!pictures) return { area: 'content', summary: t('removedLogo') };
    const rows = Object.entries(pictures).map(([name, png]) => ({ name: name as LogoSize, png }));
    await trx.insertInto('site_images').values(rows).execute();
    return { area: 'content', summary: t('changedLogo') };
  };
}
