import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../../..');
const API = 'apps/api/src';

/** A file, what it holds, and what the linter says of it. */
const REFUSED = [
  [
    `${API}/accounts/up.ts`,
    "export * from '../capabilities/billing/ledger.ts';",
    'accounts must not import capabilities/billing, which is above it',
  ],
  [
    `${API}/platform/http/type.ts`,
    "import type { User } from '../../contract.ts'; export type Mine = User;",
    'platform/http must not import the app',
  ],
  [
    `${API}/platform/database/circle.ts`,
    "export type Back = import('../http/calls.ts').Call;",
    'platform/database must not import platform/http',
  ],
  [
    `${API}/capabilities/later/up.ts`,
    "export const up = import('../../across/profiles.ts');",
    'capabilities/later must not import across',
  ],
  [
    `${API}/capabilities/later/deep/sideways.ts`,
    "export { tracker } from '../../tracker/index.ts';",
    'capabilities/later must not import capabilities/tracker',
  ],
  [`${API}/admin/stray.ts`, "export * from '../accounts/users.ts';", 'admin has no layer'],
  [
    'apps/web/src/features/history/crossed.ts',
    "export * from '../tracker/reports.tsx';",
    'The feature history must not import tracker',
  ],
  [
    'packages/tracker-kit/src/record/view.ts',
    "export * from '../react/index.ts';",
    'no-restricted-imports',
  ],
  [
    'packages/tracker-kit/src/later/hook.ts',
    "export { useState } from 'react';",
    'no-restricted-imports',
  ],
] as const;

const ALLOWED = [
  [`${API}/capabilities/later/down.ts`, "export * from '../../accounts/users.ts';"],
  [`${API}/capabilities/later/deep/own.ts`, "export * from '../down.ts';"],
  ['apps/web/src/features/tracker/plan/own.ts', "export * from '../reports.tsx';"],
  ['packages/tracker-kit/src/react/hook.ts', "export { useState } from 'react';"],
] as const;

let problems: { filename: string; code: string; message: string }[];

// Planted in a copy, so that a lint running beside this test does not see them.
beforeAll(() => {
  const copy = mkdtempSync(join(tmpdir(), 'so-tracker-layers-'));
  for (const file of ['.oxlintrc.json', 'scripts/lint-layers.mjs', 'scripts/lint-words.mjs'])
    cpSync(join(ROOT, file), join(copy, file));
  for (const [file, source] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), source);
  }
  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json', 'apps', 'packages'], {
    cwd: copy,
    encoding: 'utf8',
  });
  rmSync(copy, { recursive: true });
  problems = JSON.parse(stdout).diagnostics;
});

const saidOf = (file: string) =>
  problems
    .filter(({ filename }) => filename === file)
    .map(({ code, message }) => `${code} ${message}`);

test.each(REFUSED)('the linter refuses %s', (file, _source, said) => {
  expect(saidOf(file)).toEqual([expect.stringContaining(said)]);
});

test.each(ALLOWED)('the linter allows %s', (file) => {
  expect(saidOf(file)).toEqual([]);
});
