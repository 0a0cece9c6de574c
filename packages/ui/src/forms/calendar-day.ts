/** Reads `Y-m-d` as noon on this device's clock, an hour that no daylight-saving change skips. */
export function readDay(text: string | undefined): Date | undefined {
  if (!text) return undefined;
  const day = new Date(`${text}T12:00:00`);
  return writeDay(day) === text ? day : undefined;
}

/** The calendar day that a moment falls on here, as `Y-m-d`. */
export function writeDay(day: Date): string {
  const pad = (part: number, width: number): string => String(part).padStart(width, '0');
  return `${pad(day.getFullYear(), 4)}-${pad(day.getMonth() + 1, 2)}-${pad(day.getDate(), 2)}`;
}
