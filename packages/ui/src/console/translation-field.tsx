import { Check, History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge, type BadgeProps } from '../display/badge.tsx';
import { t } from './messages.ts';

export interface TranslationBadgeProps {
  /**
   * `own` was written by a person, and `outdated` was too, for an earlier original. `built_in` came
   * with the software. `original` needs none, since the original is in this language.
   */
  status: 'own' | 'outdated' | 'missing' | 'built_in' | 'original';
}

const TONES: Record<TranslationBadgeProps['status'], BadgeProps['tone']> = {
  own: 'accent',
  outdated: 'warning',
  missing: 'warning',
  built_in: 'neutral',
  original: 'neutral',
};

/** Where a text stands in one language. */
export function TranslationBadge({ status }: TranslationBadgeProps): ReactElement {
  return (
    <Badge tone={TONES[status]}>
      {status === 'own' && <Check />}
      {status === 'outdated' && <History />}
      {t(`translation.${status}`)}
    </Badge>
  );
}

function Quoted({ caption, text }: { caption: string; text: string }): ReactElement {
  return (
    <figure className="ui:rounded-md ui:border ui:bg-subtle ui:text-sm">
      <figcaption className="ui:px-3 ui:pt-2 ui:text-xs ui:text-muted">{caption}</figcaption>
      <blockquote
        dir="auto"
        translate="no"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long one scrolls, also by keyboard.
        tabIndex={text.length > 120 || text.includes('\n') ? 0 : undefined}
        className="ui:max-h-40 ui:overflow-y-auto ui:px-3 ui:pt-0.5 ui:pb-2 ui:wrap-anywhere ui:whitespace-pre-wrap"
      >
        {text}
      </blockquote>
    </figure>
  );
}

export interface TranslationFieldProps extends TranslationBadgeProps {
  /** What the text is, such as "Description". */
  label: string;
  /** The text to translate. */
  original: string;
  /** The original as it was when an `outdated` translation was written. */
  earlier?: string;
  /** The field that holds the translation. Give it the same label, hidden. */
  children?: ReactNode;
}

/** A field under the text that it translates, so that both are in view on a phone. */
export function TranslationField({
  label,
  status,
  original,
  earlier,
  children,
}: TranslationFieldProps): ReactElement {
  return (
    <div
      data-slot="translation-field"
      className="ui:flex ui:min-w-0 ui:flex-col ui:gap-2 ui:not-first:border-t ui:not-first:pt-4"
    >
      <div className="ui:flex ui:flex-wrap ui:items-center ui:justify-between ui:gap-x-3 ui:gap-y-1">
        <p className="ui:text-sm ui:font-medium ui:wrap-anywhere">{label}</p>
        <TranslationBadge status={status} />
      </div>
      {earlier && <Quoted caption={t('translation.earlier')} text={earlier} />}
      <Quoted caption={t(earlier ? 'translation.now' : 'translation.source')} text={original} />
      {children}
    </div>
  );
}
