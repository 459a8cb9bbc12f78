import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { pathToFileURL } from 'node:url';
import { PROJECT } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';

/** The project's own settings for the structure, without the rules that need a TypeScript project. */
const CONFIG = `
  import project from '${pathToFileURL(join(PROJECT, 'eslint.config.js'))}';
  const { parser } = project.find((part) => part.languageOptions?.parser).languageOptions;
  export default [{ ...project.find((part) => part.plugins?.structure), languageOptions: { parser } }];`;

/** Each file, with the rule that it breaks. */
const FILES = {
  'cli.ts': ["import './cli/fine.js';"],
  'cli/fine.ts': ["import '../base/fine.js'; import '../../package.json'; export interface Fine {}"],
  'base/fine.ts': ["import 'node:fs'; // import '../cli/fine.js';"],
  'loose.ts': ['', 'import-order'],
  'unlisted/a.ts': ['', 'import-order'],
  'value/static.ts': ["import '../cli/fine.js';", 'import-order'],
  'value/deep/dynamic.ts': ["await import('../../cli/fine.js');", 'import-order'],
  'value/type.ts': ["import type { Fine } from '../cli/fine.js';", 'import-order'],
  'value/inline.ts': ["let fine: import('../cli/fine.js').Fine;", 'import-order'],
  'value/export.ts': ["export * from '../cli/fine.js';", 'import-order'],
  'value/entry.ts': ["import '../cli.js';", 'import-order'],
  'rules/a.ts': ["import type { B } from './b.js';", 'no-cycle'],
  'rules/b.ts': ["await import('./c.js');", 'no-cycle'],
  'rules/c.ts': ["export type { A } from './a.js';", 'no-cycle'],
  'rules/outside-the-cycle.ts': ["import './a.js';"],
  'engine/interface.ts': ['interface Twice {}', 'unique-type-names'],
  'engine/class.ts': ['export class Twice {}', 'unique-type-names'],
  'report/alias.ts': ['export type Twice = string;', 'unique-type-names'],
};

test('ESLint reports each break of the structure, and nothing else', async () => {
  const entries = Object.entries(FILES);
  const sources = Object.fromEntries(entries.map(([file, [text]]) => [`src/${file}`, text]));
  const cwd = makeRepo({ ...sources, 'eslint.config.mjs': CONFIG });
  const eslint = join(PROJECT, 'node_modules/eslint/bin/eslint.js');
  const { stdout } = await execa(process.execPath, [eslint, '--format', 'json', 'src'], { cwd, reject: false });

  const found = JSON.parse(stdout).map(({ filePath, messages }) => [filePath, messages.map(({ ruleId }) => ruleId)]);
  const expected = entries.map(([file, [, rule]]) => [join(cwd, 'src', file), rule ? [`structure/${rule}`] : []]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
});
