import { toast } from '@app/ui';
import { ApiError } from '../../api/api-error.ts';
import { requestCode, type CodeWanted } from '../../api/resources/sign-in.ts';
import { t } from './messages.ts';

/** Asks for another code, tells how that went, and answers whether it was sent. */
export async function resend(code: CodeWanted): Promise<boolean> {
  const id = toast.loading(t('resending'));
  try {
    await requestCode(code);
    toast.success(t('resent'), { id });
    return true;
  } catch (error) {
    const tooSoon = error instanceof ApiError && error.status === 429;
    toast.error(tooSoon ? error.message : t('resendFailed'), { id });
    return false;
  }
}
