import type { GetICUArgs } from '@schummar/icu-type-parser';
import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format';
import { cached } from './cached.ts';
import { currentLocale, formatsTag } from './locale.ts';

type Kinds = { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: Date };

/** For a key that is one of several, the values of all of them. */
type Values<Text extends string> = (
  Text extends string ? (values: GetICUArgs<Text, Kinds>) => void : never
) extends (values: infer OfAll) => void
  ? OfAll
  : never;

type TagsOf<Text> = Text extends `${string}</${infer Tag}>${infer Rest}`
  ? Tag | TagsOf<Rest>
  : never;

/** What follows a message's key: its values, when it has placeholders. */
export type MessageArguments<Text extends string> = keyof Values<Text> extends never
  ? []
  : [values: Values<Text>];

/** What a catalogue holds, apart from its types. */
export interface Catalogue {
  readonly catalogue: string;
  readonly compiled: Readonly<Record<string, CompiledMessage>>;
}

export interface Translator<Texts extends Record<string, string>> extends Catalogue {
  <Key extends keyof Texts & string>(key: Key, ...values: MessageArguments<Texts[Key]>): string;
  /** For a message with tags, such as `Go to <link>today</link>`: each tag's function draws it. */
  rich<Key extends keyof Texts & string, Part>(
    key: Key,
    values: Values<Texts[Key]> & Record<TagsOf<Texts[Key]>, (text: string) => Part>,
  ): (string | Part)[];
}

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: /* @__PURE__ */ cached(Intl.NumberFormat),
    getPluralRules: /* @__PURE__ */ cached(Intl.PluralRules),
    getDateTimeFormat: /* @__PURE__ */ cached(Intl.DateTimeFormat),
  },
  // The formatter knows no style by name, and for an unknown one would write the date.
  formats: { time: { short: { timeStyle: 'short', hourCycle: 'h23' } } },
} as FormatOptions;

export function translator<Texts extends Record<string, string>>(
  catalogue: string,
  compiled: Catalogue['compiled'],
): Translator<Texts> {
  const word = (key: string, values?: object): unknown => {
    const translated = currentLocale().messages?.[catalogue]?.[key] as CompiledMessage | undefined;
    return format(translated ?? compiled[key] ?? key, formatsTag(), values as never, OPTIONS);
  };
  const rich = (key: string, values: object): unknown[] => {
    const drawn = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'function' ? (parts: unknown[]) => value(parts.join('')) : value,
    ]);
    return [word(key, Object.fromEntries(drawn))].flat();
  };
  return Object.assign(word, { rich, catalogue, compiled }) as Translator<Texts>;
}
