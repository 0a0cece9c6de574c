import { Alert, Button, Card, CardContent, TextArea, type CardProps } from '@app/ui';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { MAX_NOTE_LENGTH } from '../../../day.ts';
import { t } from './messages.ts';

/** Text that is not the day's note yet. */
export interface NoteDraft {
  text: string;
  /** The note that it was typed over. */
  replaces: string;
}

export interface NoteCardProps extends Pick<CardProps, 'className' | 'headingLevel'> {
  /** The day's note. */
  note: string;
  /** The caller keeps it, so that it can outlast the page, and drops it once it is saved. */
  draft: NoteDraft | undefined;
  onDraftChange: (draft: NoteDraft | undefined) => void;
  /** Called on Save note and on leaving, but never with text that hides a note not yet seen. */
  onSave: (draft: NoteDraft) => void;
  /** Holds the card's place until the note is known. Nothing can be typed or saved meanwhile. */
  loading?: boolean;
}

/** The note on a day. If it changes elsewhere while it is being typed, both texts are shown. */
export function NoteCard({
  note,
  draft,
  onDraftChange,
  onSave,
  loading = false,
  ...card
}: NoteCardProps): ReactElement {
  const text = loading ? note : (draft?.text ?? note);
  const isUnsaved = text !== note;
  const isInConflict = isUnsaved && draft?.replaces !== note;
  const isTooLong = text.length > MAX_NOTE_LENGTH;
  const canSave = isUnsaved && !isInConflict && !isTooLong;
  const size = { length: text.length, most: MAX_NOTE_LENGTH };

  function save(): void {
    if (canSave) onSave({ text, replaces: note });
  }

  function type(typed: string): void {
    const replaces = isUnsaved && draft ? draft.replaces : note;
    onDraftChange(typed === note ? undefined : { text: typed, replaces });
  }

  function settle(chosen: string): void {
    const settled = { text: chosen, replaces: note };
    onDraftChange(settled);
    if (chosen.length <= MAX_NOTE_LENGTH) onSave(settled);
  }

  // Back, or a switch to another app, leaves the field without a blur.
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => {
    const leave = (): void => saveOnLeaving();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);

  const choice = { variant: 'secondary', size: 'sm' } as const;
  return (
    <Card {...card} data-writing-area title={t('title')}>
      <CardContent className="tk:flex tk:flex-col tk:gap-3">
        <TextArea
          hideLabel
          label={t('label')}
          placeholder={t('placeholder')}
          rows={4}
          value={text}
          disabled={loading}
          hint={loading ? t('loading') : t('length', size)}
          error={isTooLong ? t('tooLong', size) : undefined}
          onChange={(event) => type(event.target.value)}
          onBlur={save}
        />
        {isInConflict ? (
          <Alert type="warning" title={t(note ? 'changed' : 'cleared')}>
            <blockquote translate="no" className="tk:whitespace-pre-wrap">
              {note}
            </blockquote>
            <div className="tk:mt-2 tk:flex tk:flex-wrap tk:gap-2">
              {note && text && (
                <Button {...choice} onClick={() => settle(`${note}\n\n${text}`)}>
                  {t('keepBoth')}
                </Button>
              )}
              <Button {...choice} onClick={() => settle(text)}>
                {t('keepMine')}
              </Button>
              <Button {...choice} onClick={() => onDraftChange(undefined)}>
                {t('keepTheirs')}
              </Button>
            </div>
          </Alert>
        ) : (
          <Button {...choice} className="tk:self-end" aria-disabled={!canSave} onClick={save}>
            {t('save')}
          </Button>
        )}
      </CardContent>
    </Card>
  );
}
