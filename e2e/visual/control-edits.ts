/** A control as the Controls panel has it. `value` has been through JSON, as the panel's has. */
export interface Control {
  name: string;
  type: string;
  options?: unknown[];
  value: unknown;
  /** Whether the list of idle controls withholds it. */
  isIdle: boolean;
}

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')}`;

function textEdits(name: string, text: string): string[] {
  if (/src$|thumbnail/i.test(name)) return [PICTURE, ''];
  if (/^\d{4}-\d\d-\d\d/.test(text)) {
    return [
      text.replace(/^.{10}/, '2026-05-20'),
      text.replace(/^.{10}/, '2025-03-09'),
      '2026-0',
      '',
    ];
  }
  if (/^-?[\d.]+$/.test(text)) return ['40', '3', '1.2.x', ''];
  // An empty box does not tell what it is for.
  return text ? [`Edited ${text}`, ''] : ['Edited', '2026-05-20', '40', '#0d9488'];
}

const numberEdits = (number: number): number[] => [number + 1, number * 2 + 7, 0, -1];

/** An edit of each value in the JSON editor. A list's first entry stands for the others. */
function dataEdits(name: string, value: unknown): unknown[] {
  if (typeof value === 'string') return textEdits(name, value).slice(0, 1);
  if (typeof value === 'number') return [value + 1];
  if (typeof value === 'boolean') return [!value];
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) {
    return [...dataEdits(name, value[0]).map((first) => value.with(0, first)), value.slice(0, -1)];
  }
  return Object.entries(value).flatMap(([key, part]) =>
    dataEdits(key, part).map((edited) => ({ ...value, [key]: edited })),
  );
}

/** What a person might enter in a control: likely values first, then half-typed and cleared ones. */
export function editsOf({ name, type, options, value }: Control): unknown[] {
  if (options) return options.filter((option) => option !== value);
  switch (type) {
    case 'boolean':
      return value === undefined ? [true, false] : [!value];
    case 'number':
    case 'range':
      return [...numberEdits(typeof value === 'number' ? value : 1), undefined];
    case 'text':
    case 'color':
      return textEdits(name, typeof value === 'string' ? value : '');
    case 'object':
      return dataEdits(name, value);
    default:
      throw new Error(`There are no edits for ${name}, a control of type ${type}.`);
  }
}
