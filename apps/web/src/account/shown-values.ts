import type { SyntheticEvent } from 'react';
import type { FieldValues, Path, SubmitHandler, UseFormReturn } from 'react-hook-form';

/** As `handleSubmit`, but with what the fields show: a password manager may fill them with no event. */
export function submitShown<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  send: SubmitHandler<Values>,
): (event: SyntheticEvent<HTMLFormElement>) => Promise<unknown> {
  return (event) => {
    const known = form.getValues();
    for (const [name, shown] of new FormData(event.currentTarget)) {
      if (name in known && shown !== known[name])
        form.setValue(name as Path<Values>, shown as never);
    }
    return form.handleSubmit(send)(event);
  };
}
