import { expect, test } from 'vitest';
import { productSources, unusedMessages } from '../unused.ts';

const texts = { save: 'Save', undo: 'Undo', 'status.won': 'Won', 'status.lost': 'Lost' };
const KEYS = Object.keys(texts);
const IMPORTS =
  "import { t } from './messages.ts'; import { t as planText } from '../plan/messages.ts';";

test.each([
  ['a written key', "t('save')", ['save']],
  ['a key with tags', "<p>{t.rich('save', {})}</p>", ['save']],
  ['either of two keys', "t(isNew ? 'save' : 'undo')", ['save', 'undo']],
  ['a template, for the codes that exist', 't(`status.${status}`)', ['status.won']],
  ['a key from elsewhere', 't(action)', ['undo']],
  ['a key built earlier', 'const key = `status.${status}`; t(key)', ['undo', 'status.won']],
  ['every key of a catalogue that is passed on', 'list(t)', KEYS],
  ['no key of another catalogue', "planText('save')", []],
  ['no key that is only quoted', "log('save'); // t('undo')", []],
  ['no key for a property of the same name', "row.t('save')", []],
])('counts as used: %s', (_, code, used) => {
  const unused = unusedMessages([{ name: 'day', texts, file: 'day/messages.ts' }], {
    'day/panel.tsx': `${IMPORTS}\n${code}`,
    'day/codes.ts': "type Status = 'won'; const action = 'undo';",
  });
  expect(unused).toEqual(KEYS.filter((key) => !used.includes(key)).map((key) => `day: ${key}`));
});

test('a test, a story or an example keeps no message alive', () => {
  const files = Object.keys(productSources());
  expect(files).toContain('packages/ui/src/display/table.tsx');
  expect(files.filter((file) => /\.(test|stories|example)\./.test(file))).toEqual([]);
});
