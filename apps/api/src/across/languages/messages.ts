import { catalogue } from '@app/messages';

export const t = catalogue('server.languages', {
  languages: 'The languages.',
  languagesSaved: 'Languages saved.',
  texts: 'Your texts in this language.',
  textsSaved: 'Translation saved.',
  offeredLabel: 'Languages offered',
  channelLabel: 'Language of the signal channel',
  writtenLabel: 'Language that you write in',
  noneOffered: 'Offer at least one language.',
  unknownLanguage: 'The languages that can be offered are {languages}.',
  badTexts: 'texts must be an object of texts by field.',
  unknownField: 'There is no text "{field}" to translate here.',
  subjectGone: 'What you were translating has been removed.',
  languagesChanged:
    'Someone changed the languages after you opened this form. Nothing was saved. Save again to replace their choice with yours.',
  textsChanged:
    'The original or its translation was changed after you opened it. Nothing was saved. Check your text against the original, and save again.',
  auditOffered: 'offered',
  auditChannel: 'signal channel',
  auditWritten: 'written in',
  changedLanguages: 'Changed the languages: {changes}.',
  changedTexts: 'Changed the {language} text of "{title}": {changes}.',
  savedVersion: 'Saved the {language} text of the page "{title}", as version {version, number}.',
  removedVersion:
    'Removed the {language} text of the page "{title}", as version {version, number}.',
  confirmed: '{label} confirmed for the new original',
});
