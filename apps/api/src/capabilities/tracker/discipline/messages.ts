import { catalogue } from '@app/messages';

export const t = catalogue('server.discipline', {
  plans: 'Saved plans.',
  planSaved: 'The plan is saved.',
  planRenamed: 'The plan is renamed.',
  planDeleted: 'The plan is deleted.',
  nameLabel: 'Name',
  nameTaken: 'Another saved plan is called {name}. Choose another name.',
  tooManyPlans: 'An account keeps at most {max} saved plans. Delete one first.',
  planMissing: 'This saved plan is gone. It may have been deleted on another device.',

  limits: 'Your limits.',
  limitsSaved: 'Your limits are saved.',
  breaches: 'The days with trades against your limits.',
  noLimitNamed: 'Give weekly_loss or pause_after. To lift both, send them as null.',
  weeklyRange:
    'Weekly loss limit must be a plain number from {least, number} to {most, number}, with at most 2 decimals.',
  afterLabel: 'Pause after',
  minutesLabel: 'Pause for',
  notInstant: 'from must be an ISO instant, such as 2026-05-18T10:00:00Z.',
  tooManyChanges: 'Your limits have changed too often today.',
});
