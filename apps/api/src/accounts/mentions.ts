import { escapeLike } from '../platform/database/escape-like.ts';
import { foldForSearch, type UserRow } from './users.ts';

const ERASED = '[erased]';

const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Each word of the names, whole, in any case and with or without its accents. */
function namePattern({ first_name, last_name }: UserRow): RegExp {
  const words = foldForSearch(`${first_name} ${last_name}`).match(/[\p{L}\p{M}]+/gu) ?? [];
  const spellings = words.map((word) => word.replace(/./gu, '$&\\p{M}*'));
  const letter = '[\\p{L}\\p{M}\\p{N}]';
  return new RegExp(`(?<!${letter})(?:${spellings.join('|') || '(?!)'})(?!${letter})`, 'giu');
}

export interface Mentions {
  /** A `like` pattern for the lower-case texts that hold their address. */
  pattern: string;
  scrub: (text: string, isTheirs: boolean) => string;
}

/**
 * Takes a person out of what admins have typed: their address wherever it is, and their names from
 * their own references only, since others may share them.
 */
export function mentionsOf(user: UserRow): Mentions {
  const address = new RegExp(`(?<![\\w.+-])${literal(user.email)}(?!\\.?[\\w-])`, 'gi');
  const names = namePattern(user);
  return {
    pattern: `%${escapeLike(user.email)}%`,
    scrub(text, isTheirs) {
      const rest = text.replace(address, ERASED);
      return isTheirs ? rest.normalize('NFD').replace(names, ERASED).normalize('NFC') : rest;
    },
  };
}
