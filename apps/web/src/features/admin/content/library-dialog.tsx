import type { AdminLecture, AdminSection } from '@app/api/contract';
import { ConfirmDialog, Select, TextField, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { serverMessageOr } from '../../../api/api-error.ts';
import { fieldOf } from '../../../api/field-errors.ts';
import type { Library } from '../../../api/resources/admin-tutorials.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

interface Chosen {
  section: AdminSection;
  lecture?: AdminLecture;
}

/** With no section or lecture to edit, a new one is added. */
export type LibraryTask =
  { kind: 'section'; section?: AdminSection } | ({ kind: 'lecture' | 'delete' } & Chosen);

interface Frame {
  library: Library;
  onClose: () => void;
}

function SectionDialog({ section, library, onClose }: Frame & Partial<Chosen>): ReactElement {
  const form = useForm({ defaultValues: { title: section?.title ?? '' } });
  return (
    <SaveForm
      form={form}
      dialog={{ title: t(section ? 'section.edit' : 'section.add'), onClose }}
      submitLabel={section ? undefined : t('section.add')}
      onSave={(values) => library.saveSection(values, section?.id)}
    >
      <TextField label={t('title')} {...fieldOf(form, 'title')} />
    </SaveForm>
  );
}

function LectureDialog({ section, lecture, library, onClose }: Frame & Chosen): ReactElement {
  const { title = '', link = '', duration = '' } = lecture ?? {};
  const form = useForm({ defaultValues: { title, link, duration, section_id: section.id } });
  const { field, fieldState } = useController({ control: form.control, name: 'section_id' });
  const { onChange, ...wiring } = field;
  return (
    <SaveForm
      form={form}
      dialog={{ title: t(lecture ? 'lecture.edit' : 'lecture.add'), onClose }}
      submitLabel={lecture ? undefined : t('lecture.add')}
      onSave={(values) => library.saveLecture(values, lecture?.id)}
    >
      <TextField label={t('title')} {...fieldOf(form, 'title')} />
      <TextField
        label={t('link')}
        inputMode="url"
        hint={t('lecture.linkHint')}
        {...fieldOf(form, 'link')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label={t('duration')} hint={t('duration.hint')} {...fieldOf(form, 'duration')} />
        <Select
          {...wiring}
          label={t('section')}
          options={library.sections.map((each) => ({ value: each.id, label: each.title }))}
          onValueChange={onChange}
          error={fieldState.error?.message}
        />
      </div>
    </SaveForm>
  );
}

function DeleteDialog({ section, lecture, library, onClose }: Frame & Chosen): ReactElement {
  const [busy, setBusy] = useState(false);
  const { id, title } = lecture ?? section;

  async function remove(): Promise<void> {
    setBusy(true);
    await library.remove(lecture ? 'lectures' : 'sections', id).then(
      ({ message }) => toast.success(message),
      (error: unknown) => toast.error(serverMessageOr(error, t('delete.failed'))),
    );
    onClose();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      type="warning"
      title={t('delete.question', { title })}
      description={t('delete.effects', { inside: lecture ? 0 : section.lectures.length })}
      confirmLabel={t(lecture ? 'lecture.delete' : 'section.delete')}
      confirmVariant="danger"
      cancelLabel={t('delete.cancel')}
      busy={busy}
      onConfirm={remove}
    />
  );
}

export function LibraryDialog({ task, ...frame }: Frame & { task: LibraryTask }): ReactElement {
  if (task.kind === 'section') return <SectionDialog {...task} {...frame} />;
  const TaskDialog = task.kind === 'lecture' ? LectureDialog : DeleteDialog;
  return <TaskDialog {...task} {...frame} />;
}
