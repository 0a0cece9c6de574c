import { Button, toast } from '@app/ui';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { t } from './messages.ts';

/**
 * Copies the plain decimal, `1575.50`, in every language. The broker's page has a language of its
 * own, which this one cannot know. A dot is the one mark that HTML's number field takes everywhere,
 * and without grouping there is no mark that a field could take for the other.
 */
export function CopyStake({ stake }: { stake: string }): ReactElement {
  const [copied, setCopied] = useState<string | null>(null);
  useEffect(() => {
    if (copied === null) return undefined;
    const timer = setTimeout(() => setCopied(null), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(stake);
      setCopied(stake);
    } catch {
      toast.error(t('copyRefused'));
    }
  }

  return (
    <>
      <Button variant="ghost" size="icon" aria-label={t('copy')} onClick={copy}>
        {copied === stake ? <Check className="tk:text-gain" /> : <Copy />}
      </Button>
      <span aria-live="polite" className="tk:sr-only">
        {copied === stake ? t('copied', { stake }) : ''}
      </span>
    </>
  );
}
