import { Button } from '@app/ui';
import { cx } from 'class-variance-authority';
import { FileSpreadsheet, FileUp } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { t } from './messages.ts';

export interface FileDropProps {
  /** What to drop here. */
  label: string;
  /** A quiet line under it, such as the formats and the size limit. */
  hint?: string | undefined;
  /** The file in hand. With one, the box folds to a row that names it. */
  fileName?: string | undefined;
  /** The file is being read. */
  busy?: boolean;
  onFile: (file: File) => void;
  className?: string;
}

// Android offers no file whose type it does not know by one of these names.
const ACCEPTED =
  '.csv,.xlsx,.tsv,.txt,text/csv,text/comma-separated-values,text/plain,application/vnd.ms-excel,application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Takes one CSV file or workbook, dropped on it or chosen with its button. */
export function FileDrop({
  label,
  hint,
  fileName,
  busy = false,
  onFile,
  className,
}: FileDropProps): ReactElement {
  const inputRef = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const Icon = fileName ? FileSpreadsheet : FileUp;

  function drag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
    if (file) onFile(file);
  }

  return (
    <div
      data-slot="file-drop"
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={cx(
        'tk:flex tk:items-center tk:gap-3 tk:rounded-lg tk:border tk:px-4 tk:transition-colors tk:sm:px-5',
        fileName ? 'tk:flex-wrap tk:py-3' : 'tk:flex-col tk:border-dashed tk:py-10 tk:text-center',
        isOver ? 'tk:border-accent tk:bg-accent-soft' : 'tk:bg-raised',
        !isOver && !fileName && 'tk:border-border-strong',
        className,
      )}
    >
      <span
        className={cx(
          'tk:grid tk:size-10 tk:shrink-0 tk:place-items-center tk:rounded-md tk:bg-accent-soft tk:text-accent',
          fileName && 'tk:max-sm:hidden',
        )}
      >
        <Icon className="tk:size-5" />
      </span>
      <div className={cx('tk:min-w-0 tk:wrap-anywhere', fileName && 'tk:flex-1 tk:basis-24')}>
        <p
          key={fileName}
          translate={fileName ? 'no' : undefined}
          className={cx('tk:font-medium tk:text-text', fileName && 'tk:text-sm')}
        >
          {fileName ?? label}
        </p>
        {hint && !fileName && (
          <p className="tk:mt-1 tk:max-w-md tk:text-sm tk:text-muted">{hint}</p>
        )}
      </div>
      <Button
        variant={fileName ? 'secondary' : 'primary'}
        size={fileName ? 'sm' : 'md'}
        loading={busy}
        onClick={() => inputRef.current?.click()}
      >
        {t(fileName ? 'chooseAnother' : 'choose')}
      </Button>
      <input
        ref={inputRef}
        type="file"
        accept={ACCEPTED}
        aria-label={label}
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Otherwise the same file, mended and chosen again, would raise no event.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </div>
  );
}
