const two = (part: number): string => String(part).padStart(2, '0');

/** An instant on this device's clock: `20:14`, or `20:14:05`. */
export function clockTime(at: string, { seconds = false } = {}): string {
  const time = new Date(at);
  const parts = [time.getHours(), time.getMinutes(), ...(seconds ? [time.getSeconds()] : [])];
  return parts.map(two).join(':');
}
