import { CurrencyProvider, FileDrop } from '@app/tracker-kit/react';
import { PageFrame } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useImports, useMappings } from '../../api/resources/imports.ts';
import { AccountSwitcher } from '../../offline/account-switcher.tsx';
import { useAccount } from '../../offline/use-account.ts';
import { ImportStatus } from './import-status.tsx';
import { t } from './messages.ts';
import { KeptMappings, PastImports } from './past-imports.tsx';
import { StatementFile } from './statement-file.ts';
import { StatementSteps } from './statement-steps.tsx';
import { useImportSender } from './use-import-sender.ts';

export default function ImportPage(): ReactElement {
  const account = useAccount();
  const imports = useImports(account.id);
  const mappings = useMappings();
  const [state, sender] = useImportSender();
  const [file, setFile] = useState<StatementFile>();
  const { mutate } = imports;
  useEffect(() => () => file?.close(), [file]);
  const isSending = state.phase === 'sending';
  useEffect(() => (isSending ? () => void mutate() : undefined), [isSending, mutate]);

  function choose(chosen: File): void {
    sender.dismiss();
    setFile(new StatementFile(chosen));
  }

  // A saved mapping that arrives late would otherwise be asked for all over again.
  const isReady = file !== undefined && !mappings.isLoading;
  return (
    <PageFrame narrow title={t('title')} description={t('about')} actions={<AccountSwitcher />}>
      <CurrencyProvider currency={account.currency}>
        <ImportStatus state={state} sender={sender} />
        {!isSending && !isReady && (
          <FileDrop
            label={t('drop')}
            hint={t('dropHint')}
            busy={file !== undefined}
            onFile={choose}
          />
        )}
        {!isSending && isReady && (
          <StatementSteps
            key={file.id}
            file={file}
            saved={mappings.data?.data ?? []}
            onFile={choose}
            onStart={(job, batches) => {
              void sender.start(job, batches);
              setFile(undefined);
              window.scrollTo(0, 0);
            }}
          />
        )}
        {!isSending && !file && <PastImports read={imports} onUndone={() => sender.dismiss()} />}
        {!isSending && !file && <KeptMappings />}
      </CurrencyProvider>
    </PageFrame>
  );
}
