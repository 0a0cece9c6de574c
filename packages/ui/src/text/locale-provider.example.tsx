import { DatePicker, LocaleProvider, SegmentedControl, type Locale } from '@app/ui';
import spanish from '@app/ui/locales/es';
import portuguese from '@app/ui/locales/pt-BR';
import { useState, type ReactElement } from 'react';

const LOCALES: Record<string, Locale> = {
  English: { code: 'en' },
  Português: portuguese,
  Español: spanish,
};

export default function LocaleProviderExample(): ReactElement {
  // State that must outlive a change of language lives above the provider.
  const [language, setLanguage] = useState('Português');
  const [date, setDate] = useState('2026-05-18');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <SegmentedControl
        label="Language"
        options={Object.keys(LOCALES).map((name) => ({ value: name, label: name }))}
        value={language}
        onValueChange={setLanguage}
      />
      <LocaleProvider locale={LOCALES[language] ?? portuguese}>
        <DatePicker label="Date" value={date} onValueChange={setDate} />
      </LocaleProvider>
    </div>
  );
}
