import { isModeName } from '../../modes.ts';
import { t } from './messages.ts';

/** What a mode is called on screen. Its code, which is what is stored, never changes. */
export function modeName(mode: string): string {
  return isModeName(mode) ? t(`mode.${mode}`) : mode;
}
