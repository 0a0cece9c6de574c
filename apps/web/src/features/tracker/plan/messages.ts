import { catalogue } from '@app/messages';

export const t = catalogue('web.plan', {
  incomplete: 'Please fill all first row fields.',
  cancel: 'Cancel',
  retry: 'Retry',

  'prefill.failed': 'Your last day could not be loaded, so nothing is prefilled.',
  'prefill.from': 'Prefilled from {weekday}, {date}, which closed at {balance}.',
  'prefill.other': 'Your last day was {weekday}, {date}, which closed at {balance}.',
  'prefill.unchecked': 'That is what this device last saw. The server could not be asked.',
  'prefill.clear': 'Clear',
  'prefill.use': 'Prefill',

  reset: 'Reset Day',
  'reset.title': 'Reset {weekday}, {date}?',
  'reset.about':
    "This deletes the day's plan and its {marks, plural, one {# mark} other {# marks}}. It cannot be undone.",
  'reset.aboutWithNote':
    "This deletes the day's plan, its note and its {marks, plural, one {# mark} other {# marks}}. It cannot be undone.",
  'reset.changed':
    'This day was changed in another tab or on another device, so it was not reset. Look at it first.',

  'opening.misfit': 'The plan does not work on that balance. {reason}',

  'saved.failed': 'Your saved plans could not be loaded.',
  'saved.done': 'Plan saved as {name}.',
  'saved.misfit': '{name} does not work on this balance. Mend it in the form.',
  'saved.deleteTitle': 'Delete {name}?',
  'saved.deleteAbout': 'Days that started from it stay as they are.',
  'saved.delete': 'Delete',

  'limits.failed': 'Your limits could not be loaded, so they cannot warn you.',
  'limits.done': 'Your limits count from now.',
});
