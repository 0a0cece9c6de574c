import { catalogue } from '@app/messages';

export const t = catalogue('web.language', {
  noNetwork:
    'The language could not be changed, because it has to be downloaded. Check your connection and try again.',
  noStorage:
    'The language could not be changed, because this browser is not keeping this site’s data.',
  notFetched:
    'Your language is saved, but its download did not finish. It will be used once it does.',
  askTitle: 'Change the language now?',
  askLead: 'The page will load again, and what you have typed here and not saved will be lost.',
  askConfirm: 'Change language',
  askCancel: 'Keep editing',
});
