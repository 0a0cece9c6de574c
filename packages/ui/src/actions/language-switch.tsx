import { cx } from 'class-variance-authority';
import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { Spinner } from '../feedback/spinner.tsx';
import { t } from '../messages.ts';

export interface LanguageSwitchProps {
  /** The code of the language in use, such as `pt-BR`. */
  language: string;
  /** The codes on offer, in order. With fewer than two, nothing is drawn. */
  languages: readonly string[];
  /** Gets the chosen code. The caller stores it and gives `LocaleProvider` its locale. */
  onLanguageChange: (language: string) => void;
  /** Shows the language's name beside the icon, for a page of settings. */
  named?: boolean;
  /** Shows a spinner and ignores choices, while a language is being fetched. */
  loading?: boolean;
  className?: string;
}

/** A language's name in that language, which its readers can find whatever the page is in. */
function ownName(code: string): string {
  try {
    const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
  } catch {
    // Not a language tag.
    return code;
  }
}

/** Chooses the page's language, from the device's own list of options. */
export function LanguageSwitch({
  language,
  languages,
  onLanguageChange,
  named = false,
  loading = false,
  className,
}: LanguageSwitchProps): ReactElement | null {
  if (languages.length < 2) return null;
  return (
    <div
      data-slot="language-switch"
      className={cx(
        'ui:relative ui:inline-flex ui:max-w-full ui:shrink-0 ui:items-center ui:justify-center ui:gap-2 ui:rounded-md ui:align-middle ui:transition-colors ui:hover:bg-subtle ui:hover:text-text',
        'ui:outline-offset-2 ui:outline-accent ui:has-focus-visible:outline-2',
        named
          ? 'ui:min-h-control ui:border ui:border-border-strong ui:bg-raised ui:px-4 ui:text-sm ui:font-medium ui:text-text'
          : 'ui:size-control ui:text-muted',
        className,
      )}
    >
      {loading ? <Spinner size="sm" /> : <Languages className="ui:size-4.5 ui:shrink-0" />}
      {named && (
        <span aria-hidden lang={language} translate="no">
          {ownName(language)}
        </span>
      )}
      <select
        aria-label={t('language')}
        aria-busy={loading}
        value={language}
        // At under 16 px, iOS zooms the page in on a control that takes the focus.
        className="ui:absolute ui:inset-0 ui:size-full ui:cursor-pointer ui:appearance-none ui:bg-raised ui:text-base ui:text-text ui:opacity-0"
        onChange={({ target }) => loading || onLanguageChange(target.value)}
      >
        {(languages.includes(language) ? languages : [language, ...languages]).map((code) => (
          <option
            key={code}
            value={code}
            lang={code}
            translate="no"
            disabled={!languages.includes(code)}
          >
            {ownName(code)}
          </option>
        ))}
      </select>
    </div>
  );
}
