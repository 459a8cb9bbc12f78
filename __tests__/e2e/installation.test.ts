import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from '@jest/globals';
import { parse } from 'yaml';
import { cleanEnv, cli, PROJECT } from '../support/bundle.js';
import { example, readPage } from '../support/manual.js';
import { copyOfExamples, makeRepo, writeFiles } from '../support/repo.js';
import { BROKEN, VALID } from '../support/samples.js';
import { describeWith } from '../support/tools.js';

const sh = (command, cwd, env = {}) => execSync(command, { cwd, env: cleanEnv(env), encoding: 'utf8', stdio: 'pipe' });

/** A git repository with what an installation needs, tagged as the release. */
function release() {
  const origin = makeRepo();
  for (const name of ['dist', 'schemas', 'package.json', 'package-lock.json', '.pre-commit-hooks.yaml']) {
    cpSync(join(PROJECT, name), join(origin, name), { recursive: true });
  }
  const { version } = JSON.parse(readFileSync(join(origin, 'package.json'), 'utf8'));
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false -c tag.gpgsign=false';
  sh(`git init -q && git add . && ${git} commit -qm copy && ${git} tag v${version}`, origin);
  return origin;
}

describe('the command line', () => {
  function previewWith(specifier) {
    const home = makeRepo({ 'package.json': {} });
    sh(`npm install --offline --no-audit --no-fund "${specifier}"`, home);
    return sh(`"${join(home, 'node_modules/.bin/dsc-gate')}" what-if`, copyOfExamples());
  }

  it('works from npm pack', () => {
    const folder = makeRepo();
    const name = sh(`npm pack --silent --pack-destination "${folder}"`, PROJECT).trim();
    expect(previewWith(join(folder, name))).toContain('port = 8080');
  });

  it('works from a git URL', () => {
    expect(previewWith(`git+${pathToFileURL(release())}`)).toContain('port = 8080');
  });

  it('works from a clone, by the commands in the manual', () => {
    const prefix = makeRepo();
    const PATH = [prefix, join(prefix, 'bin'), process.env.PATH].join(delimiter);
    const env = { PATH, npm_config_prefix: prefix, npm_config_offline: 'true' };
    const commands = example('docs/install.md', 'The command line', 'sh').trim().split('\n');
    expect(sh(commands.join(' && '), release(), env)).toContain('Usage: dsc-gate');
    expect(sh('dsc-gate what-if', copyOfExamples(), env)).toContain('port = 8080');
  });
});

it('the bundle passes on the licence of each library that it holds', () => {
  const source = readdirSync(join(PROJECT, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readPage(`src/${name}`))
    .join('');
  const { devDependencies } = JSON.parse(readPage('package.json'));
  const imported = Object.keys(devDependencies).filter((name) =>
    new RegExp(`(from |import\\()'${name}['/]`).test(source),
  );
  const notices = readPage('dist/lib/licenses.txt').split(/^(?=\S+ \d\S* \(.*\)$)/m);
  const hasNotice = (name) => notices.some((notice) => notice.startsWith(`${name} `) && /copyright/i.test(notice));
  expect(imported).toContain('js-yaml');
  expect(imported.filter((name) => !hasNotice(name))).toEqual([]);
});

describe('the pre-commit hook', () => {
  it('has a command that fails on a broken document', () => {
    const [{ entry, files }] = parse(readFileSync(join(PROJECT, '.pre-commit-hooks.yaml'), 'utf8'));
    const [command, ...args] = entry.split(' ');
    expect([command, cli(makeRepo({ 'a.yaml': BROKEN }), args).status]).toEqual(['dsc-gate', 1]);
    expect('setup.WINGET').toMatch(new RegExp(files.replace('(?i)', ''), 'i'));
  });

  describeWith('pre-commit')('under pre-commit', () => {
    it('passes a valid document and stops a broken one, with the settings in the manual', () => {
      const settings = example('docs/install.md', 'A pre-commit hook', 'yaml').replace(
        /https:\S+/,
        pathToFileURL(release()).href,
      );
      // Without this, pre-commit downloads a Node whenever the one on PATH lies under the home folder.
      const [ownNode] = /default_language_version: \{.*\}/.exec(readPage('docs/install.md'));
      const repo = makeRepo({ '.pre-commit-config.yaml': settings + ownNode });
      const env = cleanEnv({ PRE_COMMIT_HOME: makeRepo(), npm_config_offline: 'true' });
      const check = (text) => {
        writeFiles(repo, { 'a.yaml': text });
        sh('git init -q && git add .', repo);
        return spawnSync('pre-commit', ['run'], { cwd: repo, env, encoding: 'utf8' });
      };
      expect(check(VALID)).toMatchObject({ status: 0, stdout: expect.stringContaining('Passed') });
      expect(check(BROKEN)).toMatchObject({ status: 1, stdout: expect.stringContaining('validate failed') });
    }, 300_000);
  });
});
