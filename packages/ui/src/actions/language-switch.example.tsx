import { LanguageSwitch } from '@app/ui';
import { useState, type ReactElement } from 'react';

const LANGUAGES = ['en', 'pt-BR', 'es'];

export default function LanguageSwitchExample(): ReactElement {
  const [language, setLanguage] = useState('en');
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      <LanguageSwitch language={language} languages={LANGUAGES} onLanguageChange={setLanguage} />
      <LanguageSwitch
        named
        language={language}
        languages={LANGUAGES}
        onLanguageChange={setLanguage}
      />
    </div>
  );
}
