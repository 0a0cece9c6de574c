import type { AdminAnnouncements } from '@app/api/contract';
import { Card, Checkbox, SegmentedControl, TextArea, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { newRequestId } from '../../../api/client.ts';
import { fieldOf } from '../../../api/field-errors.ts';
import type { Announcing } from '../../../api/resources/admin-announcements.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

const AUDIENCES = ['all', 'active', 'lapsed'] as const;

interface Typed {
  title: string;
  message: string;
  audience: (typeof AUDIENCES)[number];
  by_mail: boolean;
}

const BLANK: Typed = { title: '', message: '', audience: 'active', by_mail: false };

type Props = Pick<Announcing, 'announce'> & Pick<AdminAnnouncements, 'audiences'>;

export function AnnouncementForm({ announce, audiences }: Props): ReactElement {
  const form = useForm({ defaultValues: BLANK });
  const { field } = useController({ control: form.control, name: 'audience' });
  // Kept through a failure, so that pressing again after a lost reply mails nobody twice.
  const [id, setId] = useState(newRequestId);

  async function publish(typed: Typed): Promise<{ message: string }> {
    const reply = await announce({ id, ...typed });
    setId(newRequestId());
    form.reset(BLANK);
    return reply;
  }

  return (
    <Card title={t('write')}>
      <SaveForm form={form} onSave={publish} submitLabel={t('publish')}>
        <TextField label={t('subject')} {...fieldOf(form, 'title')} />
        <TextArea label={t('message')} {...fieldOf(form, 'message')} />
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
