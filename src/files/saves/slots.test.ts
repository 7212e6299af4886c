import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../../test/support/folder.ts';
import { InputError } from '../problems.ts';
import { Slots } from './slots.ts';

// Nothing is forbidden to root, so the refusal has to be staged.
vi.mock('node:fs', { spy: true });

test('a saves folder that may not be read is refused with the cause', () => {
  const folder = folderWith();
  vi.mocked(readdirSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('EACCES'), { code: 'EACCES' });
  });
  expect(() => new Slots(folder).slots()).toThrow(
    new InputError(`Cannot read the saves in ${folder}: permission was denied.`),
  );
});
