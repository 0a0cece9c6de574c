import { action } from 'storybook/actions';

/** An event leads to the whole page, which is too much to send to the panel. */
function brief(value: unknown): unknown {
  if (value instanceof File) return value.name;
  const isReactEvent = typeof value === 'object' && value !== null && 'nativeEvent' in value;
  const event = isReactEvent ? value.nativeEvent : value;
  return event instanceof Event ? `${event.type} event` : value;
}

/** Adds a line to the Actions panel. */
export function logAction(name: string, ...values: unknown[]): void {
  action(name)(...values.map(brief));
}
