import { catalogue } from '@app/messages';

export const t = catalogue('web.api', {
  network: 'Network error. Please check your internet connection.',
  unexpected: 'An unexpected error occurred.',
  forbidden: 'You do not have permission to perform this action.',
  notFound: 'Requested resource was not found.',
  serverError: 'Something went wrong on the server. Please try again later.',
  badRequest: 'Invalid request. Please check your data.',
  unauthorized: 'Unauthorized. Please login again.',
});
