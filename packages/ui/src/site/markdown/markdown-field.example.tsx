import { MarkdownField } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function MarkdownFieldExample(): ReactElement {
  const [text, setText] = useState('## About us\n\nWe publish **every** result.');

  return <MarkdownField label="About page" rows={6} value={text} onValueChange={setText} />;
}
