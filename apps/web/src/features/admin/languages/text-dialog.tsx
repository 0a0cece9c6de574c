import type { TranslatedField, TranslatedSubject } from '@app/api/contract';
import { Alert, MarkdownField, TextArea, TextField, TranslationField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController, useForm, type Control } from 'react-hook-form';
import { ApiError } from '../../../api/api-error.ts';
import type { OwnTexts } from '../../../api/resources/admin-languages.ts';
import { languageName } from '../parts/language-name.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

type Typed = Record<string, string>;

function hintOf({ status, built_in }: TranslatedField): string {
  if (status === 'outdated') return t('outdated.hint');
  return t(built_in === null ? 'empty.original' : 'empty.builtIn');
}

interface FieldProps {
  field: TranslatedField;
  language: string;
  control: Control<Typed>;
}

function Field({ field, language, control }: FieldProps): ReactElement {
  const { name, label, shape, status, base, written_for } = field;
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control, name, defaultValue: '' });
  const shared = { ref, value, label, hint: hintOf(field), error: fieldState.error?.message };
  const plain = { ...shared, onChange, hideLabel: true, lang: language, dir: 'auto' };
  return (
    <TranslationField {...{ label, status }} original={base} earlier={written_for ?? undefined}>
      {shape === 'line' && <TextField {...plain} />}
      {shape === 'lines' && <TextArea {...plain} rows={Math.min(8, base.split('\n').length + 2)} />}
      {shape === 'markdown' && (
        <MarkdownField
          {...shared}
          label={languageName(language)}
          rows={12}
          onValueChange={onChange}
        />
      )}
    </TranslationField>
  );
}

interface TextDialogProps extends OwnTexts {
  subject: TranslatedSubject;
  language: string;
  onClose: () => void;
}

export function TextDialog({
  language,
  read,
  save,
  onClose,
  ...opened
}: TextDialogProps): ReactElement {
  // What is on screen is what a save is judged by, so it changes only with the server's warning.
  const [subject, setSubject] = useState(opened.subject);
  const { kind, id, title, fields, revision } = subject;
  const form = useForm<Typed>({
    defaultValues: Object.fromEntries(
      fields.map(({ name, text, built_in }) => [name, text || (built_in ?? '')]),
    ),
  });

  async function onSave(typed: Typed): Promise<{ message: string }> {
    const texts = Object.fromEntries(fields.map(({ name }) => [name, typed[name] ?? '']));
    try {
      return await save({ kind, id, texts, revision });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'stale_revision') {
        const latest = (await read.mutate())?.data.find(
          (each) => each.kind === kind && each.id === id,
        );
        setSubject(latest ?? subject);
        // A built-in text that was left alone is no translation of the new original.
        for (const { name, text, built_in } of latest?.fields ?? []) {
          if (form.getFieldState(name).isDirty) continue;
          form.resetField(name, { defaultValue: text || (built_in ?? '') });
        }
      }
      throw error;
    }
  }

  return (
    <SaveForm
      form={form}
      onSave={onSave}
      dialog={{
        title,
        description: languageName(language),
        size: kind === 'page' ? 'lg' : undefined,
        sheet: true,
        onClose,
      }}
    >
      {fields.map((field) => (
        <Field key={field.name} field={field} language={language} control={form.control} />
      ))}
      {kind === 'page' && <Alert type="info">{t('page.version')}</Alert>}
      {kind === 'announcement' && <Alert type="info">{t('announcement.mail')}</Alert>}
    </SaveForm>
  );
}
