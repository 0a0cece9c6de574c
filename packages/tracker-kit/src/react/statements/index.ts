export { ImportList, type ImportListProps, type ListedImport } from './import-list.tsx';
export { ImportProgress, type ImportProgressProps } from './import-progress.tsx';
export { MappingForm, type MappingDraft, type MappingFormProps } from './mapping-form.tsx';
export { ReconciledDays, type ReconciledDaysProps } from './reconciled-days.tsx';
export { StatementPreview, type StatementPreviewProps } from './statement-preview.tsx';
export { StatementQuestions, type StatementQuestionsProps } from './statement-questions.tsx';
