import type { AdminAnnouncements } from '@app/api/contract';
import { Card, Checkbox, SegmentedControl, TextArea, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import {
  useController,
  useForm,
  useWatch,
  type RegisterOptions,
  type UseFormReturn,
} from 'react-hook-form';
import { newRequestId } from '../../../api/client.ts';
import { fieldOf } from '../../../api/field-errors.ts';
import type { Announcing } from '../../../api/resources/admin-announcements.ts';
import { useAdminLanguages } from '../../../api/resources/admin-languages.ts';
import { languageName } from '../parts/language-name.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

const AUDIENCES = ['all', 'active', 'lapsed'] as const;

const MAX_TITLE = 120;
const MAX_MESSAGE = 2000;

/** Checked here too, so that the objection stands under its own language's field. */
const within = (max: number): RegisterOptions<Typed> => ({
  validate: (value) =>
    (typeof value === 'string' && value.trim() !== '' && value.length <= max) ||
    t('translation.length', { max }),
});

interface Typed {
  title: string;
  message: string;
  audience: (typeof AUDIENCES)[number];
  by_mail: boolean;
  /** By language. */
  others: Record<string, { is_given: boolean; title: string; message: string }>;
}

const NOT_GIVEN = { is_given: false, title: '', message: '' };
const BLANK: Typed = { title: '', message: '', audience: 'active', by_mail: false, others: {} };

/** Given here, since the mail goes at once. The Languages page changes only what the app shows. */
function Translation({ code, form }: { code: string; form: UseFormReturn<Typed> }): ReactElement {
  const isGiven = useWatch({ control: form.control, name: `others.${code}.is_given` });
  const language = languageName(code);
  return (
    <>
      <Checkbox
        label={t('translate', { language })}
        {...fieldOf(form, `others.${code}.is_given`)}
      />
      {isGiven && (
        <>
          <TextField
            lang={code}
            label={t('translation.subject', { language })}
            {...fieldOf(form, `others.${code}.title`, within(MAX_TITLE))}
          />
          <TextArea
            lang={code}
            label={t('translation.message', { language })}
            {...fieldOf(form, `others.${code}.message`, within(MAX_MESSAGE))}
          />
        </>
      )}
    </>
  );
}

type Props = Pick<Announcing, 'announce'> & Pick<AdminAnnouncements, 'audiences'>;

export function AnnouncementForm({ announce, audiences }: Props): ReactElement {
  const form = useForm({ defaultValues: BLANK });
  const { field } = useController({ control: form.control, name: 'audience' });
  // Kept through a failure, so that pressing again after a lost reply mails nobody twice.
  const [id, setId] = useState(newRequestId);

  const languages = useAdminLanguages().read.data?.data;
  const others = languages?.offered.filter((code) => code !== languages.written) ?? [];

  async function publish({ others: given, ...typed }: Typed): Promise<{ message: string }> {
    const translations = others.flatMap((language) => {
      const { is_given, title = '', message = '' } = given[language] ?? {};
      return is_given ? { language, title, message } : [];
    });
    const reply = await announce({ id, ...typed, translations });
    setId(newRequestId());
    // A field that a reset does not name keeps what it shows.
    form.reset({ ...BLANK, others: Object.fromEntries(others.map((code) => [code, NOT_GIVEN])) });
    return reply;
  }

  return (
    <Card title={t('write')}>
      <SaveForm form={form} onSave={publish} submitLabel={t('publish')}>
        <TextField label={t('subject')} {...fieldOf(form, 'title')} />
        <TextArea label={t('message')} {...fieldOf(form, 'message')} />
        {others.map((code) => (
          <Translation key={code} code={code} form={form} />
        ))}
        <SegmentedControl
          label={t('audience')}
          hint={t('reach', { count: audiences[field.value] })}
          options={AUDIENCES.map((value) => ({ value, label: t(value) }))}
          value={field.value}
          onValueChange={field.onChange}
        />
        <Checkbox label={t('byMail')} hint={t('byMail.hint')} {...fieldOf(form, 'by_mail')} />
      </SaveForm>
    </Card>
  );
}
