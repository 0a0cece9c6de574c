import { toast } from '@app/ui';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '../../api/api-error.ts';
import { paths } from '../../paths.ts';
import { awaitCode } from './awaited-code.ts';
import { keepAddress, keepApplication } from './typed-forms.ts';

/** Leads to Sign in when an earlier try went through and its reply was lost. False for other failures. */
export function useAlreadyConfirmed(): (error: unknown, email: string) => boolean {
  const navigate = useNavigate();
  return (error, email) => {
    if (!(error instanceof ApiError && error.code === 'already_confirmed')) return false;
    awaitCode(null);
    keepApplication(null);
    keepAddress(email);
    toast.success(error.message);
    void navigate(paths.signIn, { replace: true });
    return true;
  };
}
