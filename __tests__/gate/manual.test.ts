import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { LIMITS } from '../../src/limits.js';
import { OPTIONS } from '../../src/options/table.js';
import { RULE_FAMILIES } from '../../src/rules/index.js';
import { cli, PROJECT, report } from '../support/bundle.js';
import { PAGES, readCommand, readPage, sectionsOf } from '../support/manual.js';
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
      const { text, fences } = entries.find((entry) => entry.title === id);
      expect(text).toContain(`Default level: ${level}.`);
      const { env, words } = readCommand(
        fences.find((fence) => fence.language === 'sh' && !fence.file)?.content ?? 'dsc-gate validate',
      );
      const { findings } = report(layOut(makeRepo(), fences), words.slice(1), env);
      expect(findings.map((finding) => finding.rule)).toContain(id);
    },
  );
});

describe('the other pages', () => {
  const sections = PAGES.filter((page) => !page.startsWith('docs/rules/')).flatMap(sectionsOf);
  const commands = sections.flatMap((section) =>
    section.fences
      .filter((fence) => fence.language === 'sh')
      .flatMap((fence) => fence.content.split('\n'))
      .map((line) => [line.replace(/^node dist\/cli\/index\.js/, 'dsc-gate'), section])
      .filter(([line]) => line.startsWith('dsc-gate ')),
  );

  function sample(section) {
    const repo = makeRepo();
    cpSync(join(PROJECT, 'examples'), join(repo, 'examples'), { recursive: true });
    return layOut(repo, section.fences);
  }

  it.each(commands)('have a command that passes: %s', (line, section) => {
    const { status, stdout, stderr } = cli(sample(section), readCommand(line).words.slice(1));
    expect({ status, output: status === 0 ? '' : stdout + stderr }).toEqual({ status: 0, output: '' });
  });

  const withFiles = sections.filter((section) => section.fences.some((fence) => fence.file));
  it.each(withFiles.map((section) => [`${section.page}: ${section.title}`, section]))(
    'have files without a finding in %s',
    (_, section) => {
      expect(report(sample(section), ['validate']).findings).toEqual([]);
    },
  );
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

  it('points editors at schemas that exist', () => {
    const paths = Array.from(
      readPage('docs/install.md').matchAll(/node_modules\/dsc-gate\/([^"]+)/g),
      (match) => match[1],
    );
    expect(paths.map((path) => existsSync(join(PROJECT, path)))).toEqual([true, true, true, true]);
  });

  it('has a benchmark whose inputs give the exit codes that it expects', () => {
    const { stdout, stderr } = spawnSync(process.execPath, ['bench/run.js', 'validate', 'limits', '--runs', '1'], {
      cwd: PROJECT,
      encoding: 'utf8',
    });
    expect([stderr, stdout.match(/^\|.* ms/gm).length]).toEqual(['', 9]);
  });

  it('lists every limit', () => {
    const { text } = sectionsOf('docs/options.md').find((section) => section.title === 'Limits');
    for (const [name, limit] of Object.entries(LIMITS)) {
      expect(text).toContain(name.endsWith('Bytes') ? `${limit / 2 ** 20} MiB` : limit.toLocaleString('en-US'));
    }
  });
});
