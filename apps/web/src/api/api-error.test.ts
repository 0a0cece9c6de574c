import { describe, expect, it } from 'vitest';
import { ApiError, serverMessageOr } from './api-error.ts';

describe('a failed call', () => {
  it.each([
    [0, undefined, 'Network error. Please check your internet connection.'],
    [400, undefined, 'Invalid request. Please check your data.'],
    [400, 'Said.', 'Said.'],
    [401, undefined, 'Unauthorized. Please login again.'],
    [401, 'Said.', 'Said.'],
    [403, 'Said.', 'You do not have permission to perform this action.'],
    [404, 'Said.', 'Requested resource was not found.'],
    [500, 'Said.', 'Something went wrong on the server. Please try again later.'],
    [502, undefined, 'An unexpected error occurred.'],
    [503, 'Said.', 'Said.'],
  ])('with status %d and message %j reads %j', (status, message, shown) => {
    expect(new ApiError(status, { message }).message).toBe(shown);
  });

  it('explains a ban in the words of the server', () => {
    expect(new ApiError(403, { code: 'banned', message: 'Said.' }).message).toBe('Said.');
  });

  it("prefers the server's words to a screen's fallback", () => {
    expect(serverMessageOr(new ApiError(403, { message: 'Said.' }), 'Failed.')).toBe('Said.');
    expect(serverMessageOr(new ApiError(502), 'Failed.')).toBe('Failed.');
  });
});
