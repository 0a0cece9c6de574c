import { TextField, TranslationBadge, TranslationField } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function TranslationFieldExample(): ReactElement {
  const [text, setText] = useState('');
  const status = text.trim() ? 'own' : 'missing';
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 448 }}>
      <p>
        Português <TranslationBadge status={status} />
      </p>
      <TranslationField label="Headline" status={status} original="Trade to a plan">
        <TextField
          hideLabel
          label="Headline"
          lang="pt-BR"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </TranslationField>
    </div>
  );
}
