import { OtpInput } from '@app/ui';
import type { ReactElement } from 'react';
import { Controller, type UseFormReturn } from 'react-hook-form';
import { t } from './messages.ts';

export type CodeForm = UseFormReturn<{ otp: string }>;

/** Six boxes, tied to a form that has no other field. */
export function CodeField({ form, label }: { form: CodeForm; label: string }): ReactElement {
  return (
    <Controller
      control={form.control}
      name="otp"
      rules={{ validate: (otp) => otp.length === 6 || t('codeIncomplete') }}
      render={({ field: { onChange, ...field }, fieldState }) => (
        <OtpInput
          label={label}
          {...field}
          onValueChange={onChange}
          error={fieldState.error?.message}
        />
      )}
    />
  );
}
