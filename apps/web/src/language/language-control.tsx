import { currentLocale } from '@app/messages/locale';
import { LanguageSwitch, toast } from '@app/ui';
import { lazy, useState, type ReactElement } from 'react';
import { messageOf } from '../api/api-error.ts';
import { travelGuards } from '../routing/travel-guards.ts';
import { currentToken } from '../session/session-store.ts';
import { isKept, store } from '../session/stored.ts';
import { storeInTab } from '../session/tab-stored.ts';
import { LazyDialog } from '../site/lazy-dialog.tsx';
import { hasTypedText } from './activity.ts';
import { fetchLanguage, isSiteReachable } from './fetch-language.ts';
import { keepWithUser, writeCookie } from './keep-choice.ts';
import { t } from './messages.ts';

const LanguageQuestion = lazy(() => import('./language-question.tsx'));

const hasEdits = (): boolean => hasTypedText() || travelGuards.size > 0;

async function keep(language: string): Promise<void> {
  const token = currentToken();
  if (token) await keepWithUser(token, language);
  else storeInTab('chosenLanguage', { language });
  store('language', language);
  writeCookie(language);
}

interface LanguageControlProps {
  languages: readonly string[];
  named?: boolean;
}

export function LanguageControl(props: LanguageControlProps): ReactElement {
  const [isBusy, setIsBusy] = useState(false);
  const [inQuestion, setInQuestion] = useState<string>();

  async function change(language: string, mayLoseEdits: boolean): Promise<unknown> {
    if (!isKept('languages')) return toast.error(t('noStorage'));
    if (!(await isSiteReachable())) return toast.error(t('noNetwork'));
    if (!mayLoseEdits && hasEdits()) return setInQuestion(language);
    await keep(language);
    if (!(await fetchLanguage(language))) return toast.error(t('notFetched'));
    // A download can be slow enough for typing to begin.
    if (!mayLoseEdits && hasEdits()) return setInQuestion(language);
    // The question has been answered, and the browser need not ask it again.
    travelGuards.clear();
    return location.reload();
  }

  function choose(language: string, mayLoseEdits = false): void {
    setInQuestion(undefined);
    setIsBusy(true);
    change(language, mayLoseEdits)
      .catch((error: unknown) => toast.error(messageOf(error)))
      .finally(() => setIsBusy(false));
  }

  const cancel = (): void => setInQuestion(undefined);
  return (
    <>
      <LanguageSwitch
        {...props}
        language={currentLocale().code}
        loading={isBusy}
        onLanguageChange={choose}
      />
      {inQuestion && (
        <LazyDialog onFailure={cancel}>
          <LanguageQuestion onConfirm={() => choose(inQuestion, true)} onCancel={cancel} />
        </LazyDialog>
      )}
    </>
  );
}
