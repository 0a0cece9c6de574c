import { ENGLISH, inLocale } from '@app/messages/locale';
import { t } from './messages.ts';
import { SETTING_NAMES, type SettingName, type StakingName } from './settings.ts';

/** What an input is called on screen and in messages. */
export const settingLabel = (name: SettingName | StakingName): string => t(`label.${name}`);

const labels = (): Record<SettingName, string> =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, settingLabel(name)])) as Record<
    SettingName,
    string
  >;

/** What each of the eight inputs is called in English. */
export const SETTING_LABELS: Readonly<Record<SettingName, string>> = /* @__PURE__ */ inLocale(
  ENGLISH,
  labels,
);
