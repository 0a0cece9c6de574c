import type { SavedMapping } from '@app/tracker-kit';
import { FileDrop, MappingForm, StatementQuestions } from '@app/tracker-kit/react';
import { Alert, toast } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { saveMapping, useMappings } from '../../api/resources/imports.ts';
import { t } from './messages.ts';
import type { StatementFile } from './statement-file.ts';
import { StatementReview, type StartImport } from './statement-review.tsx';
import { isQuestion, useStatement } from './use-statement.ts';

interface StatementStepsProps {
  file: StatementFile;
  saved: SavedMapping[];
  onFile: (file: File) => void;
  onStart: StartImport;
}

/** One chosen file: its columns if they are not known, its questions, and then its preview. */
export function StatementSteps({
  file,
  saved,
  onFile,
  onStart,
}: StatementStepsProps): ReactElement {
  const statement = useStatement(file, saved);
  const { mutate } = useMappings();
  const { opened, failure, draft, outlined, reading } = statement;

  function keepColumns(): void {
    const mapping = statement.settle();
    if (!mapping) return;
    saveMapping(mapping).then(
      (reply) => mutate(reply, false),
      () => toast.error(t('mappingNotSaved')),
    );
  }

  const questions = (more?: ReactNode): ReactElement => (
    <>
      <StatementQuestions
        value={statement.answers}
        onValueChange={statement.setAnswers}
        isZoneless={outlined?.isZoneless ?? false}
        doubts={statement.doubts}
        currencies={outlined?.currencies ?? []}
        sheets={opened?.sheets ?? []}
      >
        {more}
      </StatementQuestions>
      {outlined?.fault && !isQuestion(outlined.fault) && (
        <Alert type="error">{outlined.reason}</Alert>
      )}
    </>
  );

  return (
    <>
      <FileDrop
        label={t('drop')}
        fileName={file.name}
        busy={!failure && statement.isReading}
        onFile={onFile}
      />
      {failure && (
        <Alert type="error" title={t('unreadable')}>
          {failure}
        </Alert>
      )}
      {!failure && opened && draft && (
        <MappingForm
          header={opened.header}
          sample={opened.sample}
          value={draft}
          onValueChange={statement.setDraft}
          outline={outlined?.outline}
          onDone={keepColumns}
        >
          {questions()}
        </MappingForm>
      )}
      {!failure && !draft && reading && outlined && (
        <StatementReview
          {...{ file, reading, outlined, questions, onStart }}
          isReading={statement.isReading}
          onChangeColumns={() => statement.setDraft(reading.mapping)}
        />
      )}
    </>
  );
}
