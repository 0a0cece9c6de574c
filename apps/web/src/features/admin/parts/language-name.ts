import { formatsTag } from '@app/messages/formats';

/** A language as the operator's screen calls it, for a label: "Brazilian Portuguese". */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(formatsTag(), { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(formatsTag()) + name.slice(1);
}
