import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PROJECT } from '../support/bundle.js';
import { findFence, linesOf, readPage, sampleOf, SECTIONS, sectionsOf, WALKTHROUGHS } from '../support/manual.js';

const CALL = /\bexample\(\s*'(.+?)',\s*(['"])(.+?)\2,\s*'(\w+)',?\s*\)/g;
const COMMENT = /^\s*(\/\/.*|\/\*[^]*?\*\/)/gm;

/** The page, heading and language of each fence that a test asks for by name. */
const NAMED = readdirSync(join(PROJECT, '__tests__'), { recursive: true })
  .filter((name) => name.endsWith('.test.ts'))
  .flatMap((name) => [...readPage(`__tests__/${name}`).replace(COMMENT, '').matchAll(CALL)])
  .map(([, page, , title, language]) => [page, title, language]);

/** The one line that no test can run, since it starts the tests. */
const THE_SUITE = 'npm ci && npm test';

/** The fences and lines of shell that neither manual.test.ts nor a test of their own runs. */
function notRun(sections) {
  const named = NAMED.map((name) => findFence(sections, ...name));
  return sections.flatMap((section) => {
    if (WALKTHROUGHS.includes(section.page)) return [];
    const { files, commands } = sampleOf(section);
    return section.fences
      .filter((fence) => !named.includes(fence) && !files.includes(fence))
      .flatMap((fence) => (fence.language === 'sh' ? linesOf(fence) : fence.content.split('\n', 1)))
      .filter((line) => !commands.includes(line))
      .map((line) => `${section.page}: ${line}`);
  });
}

// To fix a failure, mark the fence with `file=`, or write a test that takes it from `example` in support/manual.ts.
test('every example in the manual is run by a test, but for the line that CI runs', () => {
  expect(notRun(SECTIONS)).toEqual([`README.md: ${THE_SUITE}`]);
  for (const command of THE_SUITE.split(' && ')) expect(readPage('.ci/run')).toMatch(new RegExp(`^${command}\\b`, 'm'));
});

test.each([
  ['a new workflow', 'docs/recipes.md', '## Nightly\n```yaml\non: schedule\n```', 'on: schedule'],
  ['a second fence beside one that is run', 'docs/recipes.md', '```yaml\non: push\n```', 'on: push'],
  ['sample output', 'CHANGELOG.md', '```\npassed\n```', 'passed'],
  ['indented code', 'CHANGELOG.md', 'So:\n\n    dsc-gate rules', 'dsc-gate rules'],
  ['another program', 'docs/rules.md', '```sh\ndsc-gate rules\ndsc --version\n```', 'dsc --version'],
  ['a pipe', 'docs/rules.md', '```sh\ndsc-gate rules | sort\n```', 'dsc-gate rules | sort'],
  ['a file that is given twice', 'docs/rules/files.md', '```yaml file=site.dsc.yaml\nb: 2\n```', 'b: 2'],
  ["a file outside a rule's entry", 'docs/rules/files.md', '### More\n```yaml file=a.yaml\na: 1\n```', 'a: 1'],
])('the guard would see %s', (_, page, addition, line) => {
  const before = notRun(sectionsOf(page));
  expect(notRun(sectionsOf(page, `${readPage(page)}\n${addition}\n`))).toEqual([...before, `${page}: ${line}`]);
});
