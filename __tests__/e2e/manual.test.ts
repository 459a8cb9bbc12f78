import { execSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { LIMITS } from '../../src/base/limits.js';
import { OPTIONS } from '../../src/config/option-table.js';
import { RULE_FAMILIES } from '../../src/rules/index.js';
import { cleanEnv, cli, PROJECT, report } from '../support/bundle.js';
import {
  example,
  isAboutRules,
  PAGES,
  readCommand,
  readPage,
  sampleOf,
  SECTIONS,
  sectionsOf,
} from '../support/manual.js';
import { makeRepo, writeFiles } from '../support/repo.js';

function layOut(repo, fences) {
  for (const { file, link, encoding, content } of fences) {
    if (link) symlinkSync(content.trim(), join(repo, link));
    if (file)
      writeFiles(repo, { [file]: encoding === 'utf-16' ? Buffer.from(`\ufeff${content}`, 'utf16le') : content });
  }
  return repo;
}

describe.each(Object.entries(RULE_FAMILIES))('the page of rules about %s', (family, rules) => {
  const entries = sectionsOf(`docs/rules/${family}.md`).filter((section) => section.tag === 'h2');

  it('has one entry for each rule, and no other', () => {
    expect(entries.map((entry) => entry.title).sort()).toEqual(rules.map((rule) => rule.id).sort());
  });

  // The example of an interruption sends a signal, which Windows does not have.
  const runnable = rules.filter((rule) => rule.id !== 'interrupted' || process.platform !== 'win32');
  it.each(runnable.map((rule) => [rule.id, rule.level]))(
    'gives the level of %s, and an example that breaks it',
    (id, level) => {
      const entry = entries.find(({ title }) => title === id);
      expect(entry.text).toContain(`Default level: ${level}.`);
      const { files, commands } = sampleOf(entry);
      for (const line of commands.length > 0 ? commands : ['dsc-gate validate']) {
        const { env, args } = readCommand(line);
        const { findings } = report(layOut(makeRepo(), files), args, env);
        expect(findings.map((finding) => finding.rule)).toContain(id);
      }
    },
  );
});

it('has a page of rules for each family, and no other', () => {
  const pages = Object.keys(RULE_FAMILIES).map((family) => `docs/rules/${family}.md`);
  expect(PAGES.filter((page) => isAboutRules({ page })).sort()).toEqual(pages.sort());
});

describe('the other pages', () => {
  const sections = SECTIONS.filter((section) => !isAboutRules(section));
  const titled = (title) => sections.find((section) => section.title === title);

  /** A repository with the examples, and the files of a section. */
  function clone(section) {
    const repo = makeRepo();
    cpSync(join(PROJECT, 'examples'), join(repo, 'examples'), { recursive: true });
    // The README's command runs in a clone, whose settings keep the examples for other machines from running.
    if (section.page === 'README.md') cpSync(join(PROJECT, '.dsc-gate.yml'), join(repo, '.dsc-gate.yml'));
    return layOut(repo, sampleOf(section).files);
  }

  function run(line, section, repo = clone(section)) {
    const { env, args } = readCommand(line);
    return cli(repo, args, env);
  }

  const named = (section) => [`${section.page}: ${section.title}`, section];

  const withCommands = sections.filter((section) => sampleOf(section).commands.length > 0);
  it.each(withCommands.map(named))('have commands that pass, one after another, in %s', (_, section) => {
    const repo = clone(section);
    for (const line of sampleOf(section).commands) {
      const { status, stdout, stderr } = run(line, section, repo);
      expect({ line, status, output: status === 0 ? '' : stdout + stderr }).toEqual({ line, status: 0, output: '' });
    }
  });

  const withFiles = sections.filter((section) => sampleOf(section).files.length > 0);
  it.each(withFiles.map(named))('have files that are checked, without a finding, in %s', (_, section) => {
    // A section about --fix shows a mistake, which must be gone after it.
    const fix = sampleOf(section).commands.some((line) => line.endsWith(' --fix')) ? ['--fix'] : [];
    const { findings, files } = report(clone(section), ['validate', ...fix]);
    const checked = ['.dsc-gate.yml', ...files.filter((file) => file.checked).map((file) => file.path)];
    expect(findings).toEqual([]);
    expect(checked).toEqual(expect.arrayContaining(sampleOf(section).files.map(({ file }) => file)));
  });

  it('show the text report as it is printed', () => {
    const section = titled('Text');
    const machine = `${hostname()} (${{ win32: 'windows', darwin: 'macos' }[process.platform] ?? 'linux'} ${process.arch})`;
    const { stdout } = run(sampleOf(section).commands[0], section);
    expect(stdout.replace(machine, 'web-01 (linux x64)')).toBe(example('docs/reports.md', 'Text', 'text'));
  });

  it('have settings that take effect', () => {
    const { stdout } = run('dsc-gate what-if examples/site.dsc.yaml', titled('The settings file'));
    expect(stdout).toMatch(/\+ +port = 443/);
  });

  it('have an ignore comment that silences a finding', () => {
    expect(report(clone(titled('Ignore comments')), ['validate']).summary.silenced).toBe(1);
  });
});

describe('the whole manual', () => {
  it.each(PAGES)('has no broken link in %s', (page) => {
    const anchor = (title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
    const broken = sectionsOf(page)
      .flatMap((section) => section.links)
      .filter((link) => {
        const [path, fragment] = link.split('#');
        const target = path === '' ? page : join(dirname(page), path);
        if (link.startsWith('https:')) return false;
        return (
          !existsSync(join(PROJECT, target)) ||
          (fragment && !sectionsOf(target).some(({ title }) => anchor(title) === fragment))
        );
      });
    expect(broken).toEqual([]);
  });

  it('lists the options as their table has them', () => {
    const rows = OPTIONS.map(
      (option) => `| \`${option.name}\` | ${option.default ? `\`${option.default}\` ` : ''}| ${option.description} |`,
    );
    expect(readPage('docs/options.md')).toContain(rows.join('\n'));
  });

  it('has a command for the benchmark, whose inputs give the exit codes that it expects', () => {
    const cwd = makeRepo({
      'package.json': readPage('package.json'),
      'document.json': {},
      // Stands in for ajv-cli where the benchmark would install it, and fails unless it is given the schema.
      'dsc-gate-bench-peer/node_modules/ajv-cli/package.json': {},
      'dsc-gate-bench-peer/node_modules/ajv-cli/dist/index.js':
        "require(process.argv[process.argv.indexOf('-s') + 1]);",
    });
    symlinkSync(join(PROJECT, 'bench'), join(cwd, 'bench'), 'junction');
    const env = cleanEnv({ TMPDIR: cwd, TEMP: cwd, npm_config_offline: 'true', npm_config_update_notifier: 'false' });
    const command = `${example('docs/performance.md', 'Method', 'sh').trim()} validate limits --runs 1`;
    const table = execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    expect(table.match(/^\|.* ms/gm).map((row) => row.match(/ ms/g).length)).toEqual([3, 3, 3, 3, 3, 1, 1, 1, 1]);
  });

  it('lists every limit', () => {
    const { text } = sectionsOf('docs/options.md').find((section) => section.title === 'Limits');
    for (const [name, limit] of Object.entries(LIMITS)) {
      expect(text).toContain(name.endsWith('Bytes') ? `${limit / 2 ** 20} MiB` : limit.toLocaleString('en-US'));
    }
  });
});
