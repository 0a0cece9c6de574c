import { Check, Copy } from 'lucide-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';

export interface CopyFieldProps {
  /** What the value is. It also names the button. */
  label: string;
  /** Shown whole, since an address cannot be checked once it is cut short. */
  value: string;
  className?: string;
}

/** A value to take elsewhere exactly, such as a wallet address or a transaction id. */
export function CopyField({ label, value, className = '' }: CopyFieldProps): ReactElement {
  const id = useId();
  const text = useRef<HTMLParagraphElement>(null);
  const [tried, setTried] = useState<{ value: string; isCopied: boolean } | null>(null);
  const result = tried?.value === value ? tried : null;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setTried({ value, isCopied: true });
    } catch {
      if (text.current) getSelection()?.selectAllChildren(text.current);
      setTried({ value, isCopied: false });
    }
  }

  return (
    <fieldset
      data-slot="copy-field"
      aria-labelledby={id}
      className={`ui:flex ui:min-w-0 ui:flex-col ui:gap-1.5 ui:text-sm ${className}`}
    >
      <div className="ui:flex ui:items-baseline ui:justify-between ui:gap-3">
        <span id={id} className="ui:font-medium">
          {label}
        </span>
        <span aria-live="polite" className="ui:text-end ui:text-xs ui:text-muted">
          {result ? t(result.isCopied ? 'copied' : 'copyByHand') : ''}
        </span>
      </div>
      <div className="ui:flex ui:items-center ui:gap-1 ui:rounded-md ui:border ui:bg-subtle ui:ps-3">
        <p
          ref={text}
          translate="no"
          dir="auto"
          className="ui:min-w-0 ui:flex-1 ui:py-2 ui:whitespace-pre-line ui:tabular-nums ui:wrap-anywhere ui:select-all"
        >
          {value}
        </p>
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('copy', { label })}
          onClick={copy}
          onBlur={() => setTried(null)}
        >
          {result?.isCopied ? <Check className="ui:text-gain" /> : <Copy />}
        </Button>
      </div>
    </fieldset>
  );
}
