import { Check, Copy, Download } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';

export interface SecretListProps {
  /** Names the list for screen readers. */
  label: string;
  /** One key, or several codes. */
  secrets: readonly string[];
  /** Adds a button that saves them as a text file of this name. */
  fileName?: string;
}

/** Secrets that are shown once, for the reader to copy or save. */
export function SecretList({ label, secrets, fileName }: SecretListProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected' | null>(null);
  const text = secrets.join('\n');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // A page on plain http has no clipboard.
      if (list.current) getSelection()?.selectAllChildren(list.current);
      setOutcome('selected');
    }
  }

  return (
    <div data-slot="secret-list" className="ui:flex ui:min-w-0 ui:flex-col ui:gap-2">
      <ul
        ref={list}
        aria-label={label}
        translate="no"
        dir="ltr"
        className="ui:flex ui:flex-wrap ui:justify-center ui:gap-x-4 ui:gap-y-1.5 ui:rounded-md ui:border ui:bg-subtle ui:p-3 ui:text-center ui:text-sm ui:tracking-wide ui:tabular-nums ui:wrap-anywhere ui:text-text"
      >
        {secrets.map((secret) => (
          <li key={secret} className="ui:basis-full">
            {secret}
          </li>
        ))}
      </ul>
      <div className="ui:flex ui:flex-wrap ui:gap-2 ui:*:flex-1">
        <Button variant="secondary" size="sm" onClick={copy}>
          {outcome === 'copied' ? <Check /> : <Copy />}
          <span>{t(outcome === 'copied' ? 'copied' : 'copy')}</span>
        </Button>
        {fileName && (
          <Button asChild variant="secondary" size="sm">
            <a download={fileName} href={`data:text/plain,${encodeURIComponent(`${text}\n`)}`}>
              <Download />
              {t('download')}
            </a>
          </Button>
        )}
      </div>
      <output className={outcome === 'selected' ? 'ui:text-xs ui:text-muted' : 'ui:sr-only'}>
        {outcome && t(outcome)}
      </output>
    </div>
  );
}
