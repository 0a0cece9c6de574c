import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../test/test-database.ts';
import { testServer } from '../../../test/test-server.ts';

const hint = (name: string) => `<link rel="modulepreload" href="/assets/${name}.js">`;
const PAGE = `<template data-path="/">${hint('home')}</template><template data-path="/dashboard">${hint('day')}</template>`;

test("a page names the scripts of its own address, and no other's", async () => {
  const webDir = await temporaryFolder();
  await writeFile(join(webDir, 'index.html'), PAGE);
  const { app } = await testServer({}, webDir);
  const pageAt = async (url: string) => (await app.inject(url)).body;

  expect(await pageAt('/?ref=/dashboard')).toBe(hint('home'));
  expect(await pageAt('/dashboard?date=2026-05-18')).toBe(hint('day'));
  expect(await pageAt('/pricing')).toBe('');
  // The service worker answers every address with this copy.
  expect(await pageAt('/index.html')).toBe(PAGE);
});
