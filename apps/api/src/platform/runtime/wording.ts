import { inLocale } from '@app/messages/locale';
import { localeOf, type Language } from './languages.ts';

/**
 * A message that is not worded yet, such as `() => t('saved')`. Rules hand these on, and only an
 * edge words them: a reply, a mail, a workbook. So only the edges need to know who is reading.
 */
export type Wording<Text = string> = () => Text;

/** Words for one reader. */
export type Word = <Text>(wording: Wording<Text>) => Text;

/** Left without a language it is English, as in the log and the audit log. */
export function word<Text>(wording: Wording<Text>, language: Language = null): Text {
  return inLocale(localeOf(language), wording);
}
