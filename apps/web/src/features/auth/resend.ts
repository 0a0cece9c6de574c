import { toast } from '@app/ui';
import { ApiError } from '../../api/api-error.ts';
import { requestCode, type CodeWanted } from '../../api/resources/sign-in.ts';
import { t } from './messages.ts';

interface Outcomes {
  /** Gets a sentence that states a wait, which must outlast a toast. */
  onWait: (message: string) => void;
  /** Answers true if it has dealt with the failure. */
  onFailure?: (error: unknown) => boolean;
}

/** Asks for another code, tells how that went, and answers whether it was sent. */
export async function resend(code: CodeWanted, { onWait, onFailure }: Outcomes): Promise<boolean> {
  const id = toast.loading(t('resending'));
  try {
    const wait = await requestCode(code);
    if (wait) onWait(wait);
    toast.success(t(code.purpose === 'reset' ? 'maybeResent' : 'resent'), { id });
    return true;
  } catch (error) {
    if (onFailure?.(error)) return false;
    const tooSoon = error instanceof ApiError && error.status === 429;
    if (tooSoon) onWait(error.message);
    toast.error(tooSoon ? error.message : t('resendFailed'), { id });
    return false;
  }
}
