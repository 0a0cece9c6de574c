export const MIN_PASSWORD_LENGTH = 6;

// Joiners are part of the spelling of Persian and Indic names.
const FIRST_NAME =
  /^\p{L}[\p{L}\p{M}\p{Join_Control}]*(?:[\p{Zs}'‘’‐‑-]+\p{L}[\p{L}\p{M}\p{Join_Control}]*)*$/u;

/** Words in any script, joined by spaces, apostrophes or hyphens. Spaces around it do not count. */
export function isFirstName(typed: string): boolean {
  return FIRST_NAME.test(typed.trim());
}
