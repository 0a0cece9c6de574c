import { useState } from 'react';
import { messageOf } from '../../../api/api-error.ts';

interface DialogCall {
  busy: boolean;
  error: string | undefined;
  run: (call: () => Promise<void>) => void;
}

/** A dialog's one call. A failure is shown in the dialog, which keeps what was typed. */
export function useDialogCall(onDone: () => void): DialogCall {
  const [state, setState] = useState<Omit<DialogCall, 'run'>>({ busy: false, error: undefined });
  return {
    ...state,
    run(call) {
      setState({ busy: true, error: undefined });
      call().then(onDone, (error: unknown) => setState({ busy: false, error: messageOf(error) }));
    },
  };
}
