import { Alert, Button, Card, CardContent, ProgressBar } from '@app/ui';
import type { ReactElement } from 'react';
import type { ChainCheck } from '../../../signals/record/check-chain.ts';
import { t } from './messages.ts';

/** `since` is the position of the head that this browser had saved, or 0. */
export type ChainProgress =
  | { state: 'checking'; checked: number; total: number }
  | { state: 'done'; check: ChainCheck; since: number }
  | { state: 'unreached' | 'insecure' };

export interface ChainCardProps {
  progress: ChainProgress;
  /** The site's address, for the command that checks it from outside. */
  url: string;
  onRetry: () => void;
  /** Asks for a check that does not hold the site to the saved head. */
  onForget: () => void;
  className?: string;
}

function Finding({ progress, onRetry, onForget }: Omit<ChainCardProps, 'url'>): ReactElement {
  const button = (label: string, onClick: () => void): ReactElement => (
    <Button variant="secondary" size="sm" className="tk:mt-2" onClick={onClick}>
      {label}
    </Button>
  );
  if (progress.state === 'checking') {
    const { checked } = progress;
    const total = Math.max(progress.total, checked);
    return (
      <ProgressBar
        label={t('checking')}
        value={checked}
        max={total || 1}
        valueText={t('progress', { checked, total })}
      />
    );
  }
  if (progress.state !== 'done') {
    return (
      <Alert type="warning">
        <p className="tk:m-0">{t(progress.state)}</p>
        {progress.state === 'unreached' && button(t('retry'), onRetry)}
      </Alert>
    );
  }
  const { fault, head, secret } = progress.check;
  if (fault) {
    return (
      <Alert type="error" title={t('broken')}>
        <p className="tk:m-0">{t(`fault.${fault.code}`, { position: String(fault.position) })}</p>
        <p className="tk:m-0">{t('doNotRely')}</p>
        {(fault.code === 'cut' || fault.code === 'rewritten') && button(t('forget'), onForget)}
      </Alert>
    );
  }
  return (
    <Alert type="success" title={t('whole', { count: head.position })}>
      <p className="tk:m-0">{t('wholeAbout')}</p>
      {progress.since > 0 && <p className="tk:m-0">{t('since', { count: progress.since })}</p>}
      {secret > 0 && <p className="tk:m-0">{t('secret', { count: secret })}</p>}
      <dl className="tk:mt-2 tk:text-xs">
        <dt className="tk:font-medium">{t('head')}</dt>
        <dd translate="no" className="tk:break-all tk:tabular-nums">
          {head.hash}
        </dd>
      </dl>
    </Alert>
  );
}

/** How the check of the chain is going in this browser, and the little that it proves. */
export function ChainCard({ url, className, ...finding }: ChainCardProps): ReactElement {
  const code = (text: string): ReactElement => (
    <code
      key="command"
      translate="no"
      className="tk:rounded-sm tk:bg-subtle tk:px-1 tk:wrap-anywhere tk:text-text"
    >
      {text}
    </code>
  );
  return (
    <Card title={t('chain')} className={className}>
      <CardContent className="tk:@container">
        <div className="tk:grid tk:gap-4 tk:@3xl:grid-cols-2 tk:@3xl:gap-10">
          <div className="tk:grid tk:min-h-36 tk:items-center">
            <Finding {...finding} />
          </div>
          <div className="tk:flex tk:flex-col tk:gap-2 tk:text-sm tk:text-muted">
            <p className="tk:m-0">{t('proves')}</p>
            <p className="tk:m-0">{t.rich('outside', { url, code })}</p>
          </div>
        </div>
      </CardContent>
    </Card>
  );
}
