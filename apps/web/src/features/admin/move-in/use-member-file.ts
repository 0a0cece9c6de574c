import {
  MAX_FILE_BYTES,
  MAX_MEMBERS,
  readTable,
  withEveryMember,
  wordTableFault,
  type Table,
} from '@app/tracker-kit/statements';
import { useRef, useState } from 'react';
import { t } from './messages.ts';

export interface MemberFile {
  /** Differs for each reading, even of the same file. */
  id: number;
  file: File;
  table?: Table;
  /** Why its rows cannot be used. A workbook's other sheets may still do. */
  problem?: string;
}

async function read(file: File, sheet?: string): Promise<Pick<MemberFile, 'table' | 'problem'>> {
  if (file.size > MAX_FILE_BYTES) return { problem: wordTableFault({ code: 'too_large' }) };
  const reading = await readTable(new Uint8Array(await file.arrayBuffer()), { sheet });
  const max = MAX_MEMBERS;
  if (!reading.ok) {
    const isLong = reading.fault.code === 'too_many_rows';
    return { problem: isLong ? t('file.tooLong', { max }) : wordTableFault(reading.fault) };
  }
  const table = withEveryMember(reading.table);
  if (table.rows.length > max) return { table, problem: t('file.tooLong', { max }) };
  return table.rows.length > 0 ? { table } : { table, problem: t('file.noRows') };
}

/** Reads the file on this device. Only the chosen columns ever reach the server. */
export function useMemberFile(): {
  opened: MemberFile | null;
  busy: boolean;
  open: (file: File, sheet?: string) => Promise<void>;
} {
  const [opened, setOpened] = useState<MemberFile | null>(null);
  const [busy, setBusy] = useState(false);
  const latest = useRef(0);

  async function open(file: File, sheet?: string): Promise<void> {
    const id = (latest.current += 1);
    setBusy(true);
    const result = await read(file, sheet).catch(() => ({ problem: t('file.unreadable') }));
    if (id !== latest.current) return;
    setOpened({ id, file, ...result });
    setBusy(false);
  }
  return { opened, busy, open };
}
