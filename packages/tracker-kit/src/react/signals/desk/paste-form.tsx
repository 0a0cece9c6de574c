import { Alert, Badge, Button, TextArea } from '@app/ui';
import { CalendarClock, Check, Pencil, TriangleAlert, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ignoreSecondClick } from '../../second-click.ts';
import { TermsLine } from '../signal-row.tsx';
import { MendDialog, PastedText } from './mend-dialog.tsx';
import { t } from './messages.ts';
import { usePaste, type PasteOptions, type PasteRow } from './use-paste.ts';

export type PasteFormProps = PasteOptions;

interface RowProps {
  row: PasteRow;
  now: number;
  onMend: () => void;
  onLeaveOut: () => void;
}

function Row({ row: { draft, check, refusal }, now, onMend, onLeaveOut }: RowProps): ReactElement {
  const reason = check.fault ? t(`fault.${check.fault}`) : refusal;
  const ready = (
    <Badge tone="accent">
      <Check />
      {t('ready')}
    </Badge>
  );
  return (
    <li className="tk:flex tk:flex-col tk:gap-2 tk:py-3 tk:text-sm tk:not-last:border-b">
      {check.terms && (
        <TermsLine terms={check.terms} now={now} isOpen={!reason} state={!reason && ready} />
      )}
      {reason && (
        <p className="tk:flex tk:gap-2 tk:font-medium tk:text-warning">
          <TriangleAlert aria-hidden className="tk:mt-0.5 tk:size-4 tk:shrink-0" />
          <span>{reason}</span>
        </p>
      )}
      <div className="tk:flex tk:items-center tk:gap-1 tk:*:first:min-w-0 tk:*:first:flex-1">
        <PastedText>{draft.text}</PastedText>
        {reason ? (
          <Button variant="secondary" size="sm" onClick={onMend}>
            {t('mend')}
          </Button>
        ) : (
          <Button variant="ghost" size="icon-sm" aria-label={t('edit')} onClick={onMend}>
            <Pencil />
          </Button>
        )}
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label={t('leaveOut')}
          onClick={(event) => {
            ignoreSecondClick(event);
            onLeaveOut();
          }}
        >
          <X />
        </Button>
      </div>
    </li>
  );
}

/** Shows each signal of a pasted message as it was read, to be mended and then scheduled. */
export function PasteForm(options: PasteFormProps): ReactElement {
  const { now, defaults } = options;
  const paste = usePaste(options);
  const { rows, ready, outcome, limit } = paste;
  const [mending, setMending] = useState<PasteRow | null>(null);
  return (
    <div className="tk:flex tk:flex-col tk:gap-3">
      <TextArea
        label={t('paste')}
        hint={t('pasteHint', { zone: defaults.zone })}
        placeholder={t('pasteExample')}
        rows={5}
        spellCheck={false}
        readOnly={paste.isBusy}
        value={paste.text}
        error={limit ? t(`fault.${limit}`) : undefined}
        onChange={({ target }) => paste.setText(target.value)}
      />
      {paste.isEmpty && <Alert>{t('nothingRead')}</Alert>}
      {rows.length > 0 && (
        <>
          <p aria-live="polite" className="tk:text-sm tk:font-medium">
            {t('counts', { ready: ready.length, held: rows.length - ready.length })}
          </p>
          <ul aria-label={t('asRead')} className="tk:border-y">
            {rows.map((row) => (
              <Row
                key={row.key}
                row={row}
                now={now}
                onMend={() => setMending(row)}
                onLeaveOut={() => paste.mend(row.key, null)}
              />
            ))}
          </ul>
          <Button
            size="lg"
            fullWidth
            loading={paste.isBusy}
            disabled={ready.length === 0}
            onClick={(event) => {
              ignoreSecondClick(event);
              void paste.schedule();
            }}
          >
            <CalendarClock />
            {t('schedule', { count: ready.length })}
          </Button>
        </>
      )}
      {outcome?.status === 'unconfirmed' && ready.length > 0 && (
        <Alert type="warning">{t('listUnconfirmed')}</Alert>
      )}
      {outcome?.status === 'refused' && <Alert type="error">{outcome.message}</Alert>}
      {mending && (
        <MendDialog
          draft={mending.draft}
          now={now}
          onClose={() => setMending(null)}
          onSave={(draft) => {
            paste.mend(mending.key, draft);
            setMending(null);
          }}
        />
      )}
    </div>
  );
}
