import type { AdminLanguages } from '@app/api/contract';
import { Card, Checkbox, Select } from '@app/ui';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import type { LanguageChoice } from '../../../api/resources/admin-languages.ts';
import { languageName } from '../parts/language-name.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { useSeenForm } from '../parts/use-seen-form.ts';
import { t } from './messages.ts';

interface ChoiceFormProps extends LanguageChoice {
  stored: AdminLanguages;
}

export function ChoiceForm({ stored, read, save }: ChoiceFormProps): ReactElement {
  const { form, onSave } = useSeenForm(
    stored,
    // One string, because the form would follow a list entry by entry.
    ({ offered, channel, written }) => ({ offered: offered.join(), channel, written }),
    (typed, { revision }) => save({ ...typed, offered: typed.offered.split(','), revision }),
    async () => (await read.mutate())?.data,
  );
  const { control } = form;
  const offered = useController({
    control,
    name: 'offered',
    rules: { required: t('offered.none') },
  });
  const channel = useController({ control, name: 'channel' });
  const written = useController({ control, name: 'written' });
  const options = stored.available.map((value) => ({ value, label: languageName(value) }));
  const chosen = offered.field.value.split(',');
  const offer = (code: string, isOffered: boolean): void =>
    offered.field.onChange(
      stored.available.filter((each) => (each === code ? isOffered : chosen.includes(each))).join(),
    );

  return (
    <Card title={t('offered')} description={t('offered.description')}>
      <SaveForm form={form} onSave={onSave}>
        <fieldset aria-label={t('offered')}>
          {options.map(({ value, label }, index) => (
            <Checkbox
              key={value}
              label={label}
              checked={chosen.includes(value)}
              onChange={(event) => offer(value, event.target.checked)}
              error={index === options.length - 1 ? offered.fieldState.error?.message : undefined}
            />
          ))}
        </fieldset>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          {[channel, written].map(({ field: { name, value, onChange }, fieldState }) => (
            <Select
              key={name}
              label={t(name)}
              hint={t(`${name}.hint`)}
              options={options}
              value={value}
              onValueChange={onChange}
              error={fieldState.error?.message}
            />
          ))}
        </div>
      </SaveForm>
    </Card>
  );
}
