import { catalogue } from '@app/messages';

export const t = catalogue('server.http', {
  notValid: 'The request is not valid.',
  bodyTooLarge: 'The request is too large.',
  badRequest: 'The request could not be read.',
  databaseUnavailable: 'The database is unavailable just now. Please try again in a moment.',
  storageFault:
    '{fault, select, deleted {Nothing can be saved just now: the database file on the server was deleted or replaced.} full {Nothing can be saved just now: the disk on the server is full.} read_only {Nothing can be saved just now: the database on the server is read-only.} other {Nothing can be saved just now: the disk on the server refuses writes. It may be full or failing.}}',
  serverError: 'Something went wrong on the server. Please try again later.',
  healthy: 'The server is up.',
  notAnObject: 'The body must be a JSON object.',
  notJson: 'The body must be JSON, sent as application/json.',
  badJson: 'The body is not valid JSON.',
  notFound: 'Requested resource was not found.',
  tooManyWaiting: 'Thousands of your calls are still waiting. Please try again in a few seconds.',
});
