const NETWORK = /^E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH)$/;
/** Connection faults, deadlocks, exhausted resources, shutdowns, and a read-only standby. */
const POSTGRES = /^(08...|40...|53...|57...|25006)$/;
const SQLITE = /^SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY)/;
/** Faults that the drivers raise with no code. */
const UNCODED =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error|driver has already been destroyed)/;

/**
 * Whether an error means that the database is out of reach, rather than that we asked it wrongly.
 * Other services' network errors never get here: each is caught where the call is made.
 */
export function isDatabaseOutage(
  error: Error & { code?: unknown; severity?: unknown; syscall?: unknown },
): boolean {
  const code = String(error.code);
  return (
    error.severity === 'FATAL' ||
    // A stopped PostgreSQL takes its Unix socket with it, which gives ENOENT.
    error.syscall === 'connect' ||
    [NETWORK, POSTGRES, SQLITE].some((pattern) => pattern.test(code)) ||
    UNCODED.test(error.message)
  );
}
