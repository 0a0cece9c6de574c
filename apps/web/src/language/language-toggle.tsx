import type { ReactNode } from 'react';
import { useSite } from '../api/resources/site.ts';
import { useLateCode } from '../routing/use-late-code.ts';
import { offeredLocales } from './choice.ts';

const load = (): Promise<typeof import('./late.ts')> => import('./late.ts');

export function useOfferedLanguages(): string[] {
  return offeredLocales(useSite().site?.languages).map(({ code }) => code);
}

/** Holds its place until its code has come. */
export function LanguageToggle({ named }: { named?: boolean }): ReactNode {
  const late = useLateCode(load);
  const languages = useOfferedLanguages();
  if (late) return <late.LanguageControl languages={languages} named={named} />;
  return languages.length > 1 && <div className="size-control shrink-0" />;
}

export function FollowLanguage(): ReactNode {
  const late = useLateCode(load);
  return late && <late.LanguageFollower />;
}
