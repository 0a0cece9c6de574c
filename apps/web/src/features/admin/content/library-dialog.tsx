import type { AdminLecture, AdminSection } from '@app/api/contract';
import { ConfirmDialog, Dialog, Select, TextField, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import { serverMessageOr } from '../../../api/api-error.ts';
import { countOf } from '../parts/admin-text.ts';
import { SaveForm } from '../parts/save-form.tsx';
import type { Library } from './use-library.ts';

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
    <Dialog open onOpenChange={onClose} title={section ? 'Rename section' : 'Add section'}>
      <SaveForm
        form={form}
        action={section ? undefined : 'Add section'}
        onSave={(values) =>
          library.change(section ? 'PUT' : 'POST', 'sections', { ...values, id: section?.id })
        }
        onDone={onClose}
      >
        <TextField label="Title" {...fieldOf(form, 'title')} />
      </SaveForm>
    </Dialog>
  );
}

function LectureDialog({ section, lecture, library, onClose }: Frame & Chosen): ReactElement {
  const { title = '', link = '', duration = '' } = lecture ?? {};
  const form = useForm({ defaultValues: { title, link, duration, section_id: section.id } });
  const sections = library.read.data?.data ?? [];
  return (
    <Dialog open onOpenChange={onClose} title={lecture ? 'Edit lecture' : 'Add lecture'}>
      <SaveForm
        form={form}
        action={lecture ? undefined : 'Add lecture'}
        onSave={(values) =>
          library.change(lecture ? 'PUT' : 'POST', 'lectures', { ...values, id: lecture?.id })
        }
        onDone={onClose}
      >
        <TextField label="Title" {...fieldOf(form, 'title')} />
        <TextField
          label="Video link"
          inputMode="url"
          hint="A YouTube or Vimeo link in any form, or an https link to a video file."
          {...fieldOf(form, 'link')}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="Duration"
            hint="Such as 4:05 or 12 min."
            {...fieldOf(form, 'duration')}
          />
          <Controller
            control={form.control}
            name="section_id"
            render={({ field: { onChange, ...field }, fieldState }) => (
              <Select
                {...field}
                label="Section"
                options={sections.map((each) => ({ value: each.id, label: each.title }))}
                onValueChange={onChange}
                error={fieldState.error?.message}
              />
            )}
          />
        </div>
      </SaveForm>
    </Dialog>
  );
}

function DeleteDialog({ section, lecture, library, onClose }: Frame & Chosen): ReactElement {
  const [busy, setBusy] = useState(false);
  const { id, title } = lecture ?? section;
  const inside = lecture ? 0 : section.lectures.length;

  async function remove(): Promise<void> {
    setBusy(true);
    try {
      toast.success(
        (await library.change('DELETE', lecture ? 'lectures' : 'sections', { id })).message,
      );
    } catch (error) {
      toast.error(serverMessageOr(error, 'It could not be deleted.'));
    }
    onClose();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      type="warning"
      title={`Delete “${title}”?`}
      description={`${inside > 0 ? `Its ${countOf(inside, 'lecture')} will be deleted too. ` : ''}This cannot be undone.`}
      confirmLabel={lecture ? 'Delete lecture' : 'Delete section'}
      confirmVariant="danger"
      cancelLabel="Cancel"
      busy={busy}
      onConfirm={remove}
    />
  );
}

export function LibraryDialog({ task, ...frame }: Frame & { task: LibraryTask }): ReactElement {
  if (task.kind === 'section') return <SectionDialog {...task} {...frame} />;
  return task.kind === 'lecture' ? (
    <LectureDialog {...task} {...frame} />
  ) : (
    <DeleteDialog {...task} {...frame} />
  );
}
