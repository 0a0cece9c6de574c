import { Search } from 'lucide-react';
import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactElement,
  type Ref,
} from 'react';
import { TextField } from '../forms/text-field.tsx';

const DEBOUNCE_MS = 700;

export interface TableSearchHandle {
  /** Reports what has been typed, without waiting for the pause. */
  send(): void;
}

interface TableSearchProps {
  ref?: Ref<TableSearchHandle>;
  label: string;
  value: string;
  onSearch: (text: string) => void;
}

/** Reports its text once typing has paused, or at once on Enter. */
export function TableSearch({ ref, label, value, onSearch }: TableSearchProps): ReactElement {
  const [draft, setDraft] = useState(value);
  const [known, setKnown] = useState(value);
  const wanted = draft.trim();

  // Follow a search set by the caller, but not the echo of our own: more may have been typed since.
  const [sent, setSent] = useState<string>();
  if (value !== known) {
    setKnown(value);
    setSent(undefined);
    if (value !== sent) setDraft(value);
  }

  function send(): void {
    if (wanted === value) return;
    setSent(wanted);
    onSearch(wanted);
  }

  useImperativeHandle(ref, () => ({ send }));

  // The timer must outlive the caller's renders and still see the newest page size.
  const sendRef = useRef(send);
  useEffect(() => {
    sendRef.current = send;
  });
  useEffect(() => {
    const timer = setTimeout(() => sendRef.current(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <TextField
      type="search"
      label={label}
      hideLabel
      placeholder={label}
      maxLength={200}
      startAdornment={<Search />}
      className="ui:w-full ui:sm:w-72"
      value={draft}
      onChange={(event) => setDraft(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        send();
      }}
    />
  );
}
