// @storybook/test 8 is not officially paired with Storybook 10. Stories import it from here alone, so
// that moving to `storybook/test` is one edit.
import { configure, fn, within, type Mock } from '@storybook/test';
import { logAction } from './log-action.ts';

configure({
  // The default of one second is too short for a lazy chunk on a busy machine.
  asyncUtilTimeout: 15_000,
  // The usual print of the page holds only Storybook's hidden screens, and buries the message.
  // With no message, it is asked to print one of several matches.
  getElementError: (message, element) => new Error(message ?? element.outerHTML),
});

export { clearAllMocks, expect, fireEvent, fn, userEvent, waitFor, within } from '@storybook/test';

/** Queries over the whole page, where dialogs, lists and toasts are drawn too. */
export const screen = within(document.body);

/** A spy that shows in Actions, for a callback that is not one of the story's args. */
export function logged<Values extends unknown[] = unknown[], Result = void>(
  name: string,
  answer?: (...values: Values) => Result,
): Mock<(...values: Values) => Result> {
  return fn((...values: Values) => {
    logAction(name, ...values);
    return answer?.(...values) as Result;
  });
}
