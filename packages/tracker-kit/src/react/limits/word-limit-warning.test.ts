import { expect, it } from 'vitest';
import { wordLimitWarning } from './word-limit-warning.ts';

it('says at what time a pause ends', () => {
  const until = new Date(2026, 4, 18, 20, 14).toISOString();
  expect(wordLimitWarning({ kind: 'pause', lost_sessions: 2, until }).message).toBe(
    'After 2 lost sessions you chose to pause until 20:14.',
  );
});
