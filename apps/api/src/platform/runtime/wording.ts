/**
 * A message that is not worded yet, such as `() => t('saved')`. Rules hand these on, and only an
 * edge words them: a reply, a mail, a workbook. So only the edges need to know who is reading.
 */
export type Wording<Text = string> = () => Text;

export function word<Text>(wording: Wording<Text>): Text {
  return wording();
}
