// @storybook/test 8 is not officially paired with Storybook 10. Stories import it from here alone, so
// that moving to `storybook/test` is one edit.
import { configure, within } from '@storybook/test';

// The default of one second is too short for a lazy chunk on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

export { clearAllMocks, expect, fireEvent, fn, userEvent, waitFor, within } from '@storybook/test';

/** Queries over the whole page, where dialogs, lists and toasts are drawn too. */
export const screen = within(document.body);
