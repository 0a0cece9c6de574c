import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readCommand } from './command-line.ts';

const read = (line: string) => readCommand(line.split(' ').filter(Boolean));
const file = resolve('a.sqlite');

test.each([
  ['', { name: 'serve' }],
  ['serve', { name: 'serve' }],
  ['help', { name: 'help' }],
  ['-h', { name: 'help' }],
  ['restore a.sqlite --help', { name: 'help' }],
  ['backup a.sqlite', { name: 'backup', file }],
  ['restore', { name: 'restore', replace: false }],
  ['restore a.sqlite', { name: 'restore', file, replace: false }],
  ['restore --replace a.sqlite', { name: 'restore', file, replace: true }],
])('"so-tracker %s" is understood', (line, command) => {
  expect(read(line)).toEqual(command);
});

test.each([
  ['bakup a.sqlite', 'There is no command "bakup".'],
  ['backup', 'backup takes one file.'],
  ['restore a b', 'restore takes one file.'],
  ['serve a', 'serve takes no file.'],
  ['--port=80', 'serve has no option "port".'],
  ['backup a --replace', 'backup has no option "replace".'],
  ['restore a --replace=no', '--replace takes no value.'],
])('"so-tracker %s" does nothing, and says why', (line, reason) => {
  expect(read(line)).toEqual({ name: 'mistake', reason });
});
