import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { parseOptions } from '../../src/config/parse-options.js';
import { OPTIONS } from '../../src/config/option-table.js';
import { METADATA } from '../support/action.js';
import { ACTION, PROJECT } from '../support/bundle.js';
import { readPage, SECTIONS } from '../support/manual.js';
import { makeRepo } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const OURS = 'OWNER/dsc-gate@v0';

/** Whole workflows and lone steps, each with a name. */
const snippets = [
  ...readdirSync(join(PROJECT, '.github/workflows')).map((name) => [name, readPage(`.github/workflows/${name}`)]),
  ...SECTIONS.flatMap(({ page, title, fences }) =>
    fences
      .filter(({ language, content }) => /^ya?ml/.test(language) && /^jobs:|uses: /m.test(content))
      .map(({ content }) => [`${page}: ${title}`, content]),
  ),
];
const workflows = snippets.filter(([, text]) => /^jobs:/m.test(text));

function stepsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return 'uses' in value ? [value] : Object.values(value).flatMap(stepsIn);
}

describe('action.yml', () => {
  test('has the inputs of the table of options', () => {
    const fromContext = { token: '${{ github.token }}', matrix: '${{ toJSON(matrix) }}' };
    const inputs = OPTIONS.filter((option) => !option.commandLineOnly).map(({ name, description, ...option }) => {
      return [name, { description, default: fromContext[name] ?? option.default }];
    });
    expect(METADATA.inputs).toEqual(Object.fromEntries(inputs));
  });

  test('runs the bundle on Node 24', () => {
    expect([METADATA.runs.using, join(PROJECT, METADATA.runs.main)]).toEqual(['node24', ACTION]);
  });

  test('has its outputs in the manual', () => {
    expect(Object.keys(METADATA.outputs).filter((name) => !readPage('docs/github.md').includes(`\`${name}\``))).toEqual(
      [],
    );
  });
});

test.each(snippets)('%s gives the action only inputs that it takes', (_, text) => {
  const steps = stepsIn(parse(text)).filter(({ uses }) => uses === './' || uses.includes('dsc-gate'));
  expect(steps).not.toEqual([]);
  for (const { uses, with: inputs = {} } of steps) {
    expect([OURS, './']).toContain(uses);
    expect(Object.keys(inputs).filter((name) => !(name in METADATA.inputs))).toEqual([]);
    const literal = (name) => (String(inputs[name]).includes('${{') ? undefined : inputs[name]?.toString());
    expect(() => parseOptions(literal, { cwd: PROJECT, platform: process.platform })).not.toThrow();
  }
});

test.each(workflows)('%s limits its permissions, and cannot write to the code', (_, text) => {
  const { permissions, jobs } = parse(text);
  for (const job of Object.values(jobs)) expect((job.permissions ?? permissions)?.contents).toBe('read');
});

describeWith('actionlint')('actionlint', () => {
  /** As a local action, ours has its inputs and outputs checked too. */
  function lint(text) {
    const cwd = makeRepo({
      '.git/HEAD': '',
      '.github/workflows/workflow.yml': text.replaceAll(OURS, './'),
      'action.yml': readPage('action.yml'),
      [METADATA.runs.main]: '',
    });
    const { status, stdout, stderr } = spawnSync('actionlint', ['-no-color'], { cwd, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  }

  test.each(workflows)('passes %s', (_, text) => expect(lint(text)).toEqual({ status: 0, output: '' }));

  test('would see a misspelt input or output', () => {
    const [, recipe] = workflows.find(([, text]) => text.includes('outputs.has-drift'));
    const { output } = lint(recipe.replace('mode:', 'mood:').replace('has-drift', 'has-draft'));
    expect(output).toMatch(/"mood" is not defined[^]*"has-draft" is not defined/);
  });
});
