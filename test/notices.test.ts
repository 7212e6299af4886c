import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { noticesFor } from '../scripts/notices.js';
import { folderWith } from './support/folder.ts';

test('every bundled package comes with the terms of its licence', () => {
  const notices = readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8').split(`\n${'-'.repeat(80)}\n`);
  expect(notices.find((notice) => notice.startsWith('yoga-layout'))).toContain('Meta Platforms');
  const terms = /Permission (is hereby granted|to use)|Redistribution and use|public domain|Blue Oak Model License/i;
  expect(notices.filter((notice) => !terms.test(notice))).toEqual([]);
});

test('a package with no licence fails the build', () => {
  const root = folderWith({ 'node_modules/bare/package.json': '{ "name": "bare", "version": "1.0.0" }' });
  expect(() => noticesFor(root, ['node_modules/bare/index.js'])).toThrow('bare comes with no licence');
});
