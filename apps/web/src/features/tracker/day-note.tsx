import type { TrackerDay } from '@app/api/contract';
import { MAX_NOTE_LENGTH } from '@app/tracker-kit';
import { Button, Card, TextArea } from '@app/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { DayState } from './use-day.ts';

interface DayNoteProps extends Pick<DayState, 'queue' | 'draft'> {
  day: TrackerDay;
  className?: string;
}

const count = (length: number): string => length.toLocaleString('en-US');

export function DayNote({ day, queue, draft, className }: DayNoteProps): ReactElement {
  const [typed, setTyped] = useState(draft.note);
  // Once the server has the text it is the day's again, and follows edits made on other devices.
  if (typed === day.note && !queue.shown) setTyped(undefined);
  useEffect(() => draft.keep(typed), [draft, typed]);

  const text = typed ?? day.note;
  const unsaved = text !== day.note;
  const tooLong = text.length > MAX_NOTE_LENGTH;
  const length = `${count(text.length)} of ${count(MAX_NOTE_LENGTH)} characters`;

  useEffect(() => {
    if (!unsaved) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [unsaved]);

  const edited = useRef(false);

  function save(): void {
    edited.current = false;
    // A reset discards the draft.
    if (unsaved && !tooLong && draft.note !== undefined)
      void queue.push(day, { kind: 'note', note: text });
  }

  /** A draft that was refused may hide a newer note, so only the button sends it again. */
  function saveEdits(): void {
    if (edited.current) save();
  }

  // Back, or a switch to another app, leaves the field without a blur.
  const saveOnLeaving = useEffectEvent(saveEdits);
  useEffect(() => {
    const leave = (): void => saveOnLeaving();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);

  return (
    <Card title="Note" className={className} bodyClassName="flex flex-col gap-3">
      <TextArea
        hideLabel
        label="Note on the day"
        placeholder="What went to plan, and what did not?"
        rows={4}
        value={text}
        hint={length}
        error={tooLong ? `The note is too long to save: ${length}.` : undefined}
        onChange={(event) => {
          edited.current = true;
          setTyped(event.target.value);
        }}
        onBlur={saveEdits}
      />
      <Button
        variant="secondary"
        size="sm"
        className="self-end"
        aria-disabled={!unsaved || tooLong}
        onClick={save}
      >
        Save note
      </Button>
    </Card>
  );
}
