import { Alert, FormFrame, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function FormFrameExample(): ReactElement {
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  const [saved, setSaved] = useState('');

  return (
    <FormFrame
      style={{ maxWidth: 360 }}
      onSubmit={(event) => {
        event.preventDefault();
        setError(name.trim() ? undefined : 'Enter a name.');
        setSaved(name.trim());
      }}
    >
      <TextField
        label="Site name"
        value={name}
        error={error}
        onChange={(event) => setName(event.target.value)}
      />
      {saved && <Alert type="success">{`Saved as ${saved}.`}</Alert>}
    </FormFrame>
  );
}
