import { FormFrame, TextField, VideoFrame } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function VideoFrameExample(): ReactElement {
  const [typed, setTyped] = useState('');
  const [src, setSrc] = useState<string>();

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 480 }}>
      <VideoFrame title="Getting started" src={src} />
      <FormFrame
        submitLabel="Load Video"
        onSubmit={(event) => {
          event.preventDefault();
          setSrc(typed.startsWith('https://') ? typed : undefined);
        }}
      >
        <TextField
          label="Video address"
          hint="A video file or a player's embed address, starting with https://"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </FormFrame>
    </div>
  );
}
