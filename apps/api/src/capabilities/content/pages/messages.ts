import { catalogue } from '@app/messages';

export const t = catalogue('server.content.pages', {
  page: 'The page.',
  pages: 'The pages.',
  saved: 'Page saved.',
  textLabel: 'Text',
  noSuchVersion: 'This page has no version {version, number}.',
  changedElsewhere:
    'Someone saved this page after you opened it. Your text is still here: save again to replace theirs.',
  name: '{slug, select, rules {Rules} terms {Terms} privacy {Privacy} about {About} other {FAQ}}',
  edited: 'Saved version {version, number} of the page "{name}".',
  reset: 'Went back to the default text of the page "{name}", as version {version, number}.',
});
