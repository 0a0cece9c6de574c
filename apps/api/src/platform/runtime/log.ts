/** One line of the log. Nothing from a request's body, query or headers is ever passed to it. */
export type Log = (message: string, fields?: Record<string, string | number | undefined>) => void;

export const logToStderr: Log = (message, fields) => {
  console.error(JSON.stringify({ time: new Date().toISOString(), message, ...fields }));
};

/** The message alone: a driver's other properties can hold the values of a row. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}
