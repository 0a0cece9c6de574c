import { LogoPicker } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function LogoPickerExample(): ReactElement {
  const [src, setSrc] = useState<string>();

  // In an app, upload the file and pass its address.
  function show(file: File | null): void {
    if (src) URL.revokeObjectURL(src);
    setSrc(file ? URL.createObjectURL(file) : undefined);
  }

  return <LogoPicker name="S.O Tracker" src={src} onFile={show} onRemove={() => show(null)} />;
}
