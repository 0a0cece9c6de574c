import { useEffect, useSyncExternalStore } from 'react';
import { sendTrades } from '../../api/resources/imports.ts';
import { indexedDisk } from '../../offline/engine/indexed-disk.ts';
import { recordOf } from '../../offline/records.ts';
import { importShelfOf, UNFINISHED_IMPORT } from '../../offline/unfinished-import.ts';
import { useRecorded } from '../../offline/use-record.ts';
import { storedSession } from '../../session/session-store.ts';
import { useUser } from '../../session/use-user.ts';
import { ImportSender, type ImportState } from './import-sender.ts';
import { refreshCopies } from './refresh-copies.ts';

/** One for each user, outside React, so that an import goes on behind any page. */
const senders = new Map<string, ImportSender>();

function senderOf(userId: string): ImportSender {
  const known = senders.get(userId);
  if (known) return known;
  const sender = new ImportSender({
    shelf: recordOf(userId).shelf,
    disk: indexedDisk(importShelfOf(userId)),
    poster() {
      const session = storedSession();
      return session?.user.id === userId ? (call) => sendTrades(session.token, call) : null;
    },
    pause: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  });
  sender.subscribe(() => {
    const [{ state }, session] = [sender, storedSession()];
    if (state.phase !== 'done' || !state.summary || session?.user.id !== userId) return;
    void refreshCopies(recordOf(userId), session.token, state.summary);
  });
  window.addEventListener('online', () => sender.retry());
  senders.set(userId, sender);
  return sender;
}

/** The user's import, which this also sets going again if it was cut short. */
export function useImportSender(): [ImportState, ImportSender] {
  const sender = senderOf(useUser().id);
  const unfinished = useRecorded(({ shelf }) => shelf.draft(UNFINISHED_IMPORT));
  useEffect(() => {
    if (unfinished) void sender.resume();
  }, [sender, unfinished]);
  return [useSyncExternalStore(sender.subscribe, () => sender.state), sender];
}
