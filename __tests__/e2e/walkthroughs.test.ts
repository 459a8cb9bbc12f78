/** Follows the tutorial and the guide to writing a resource as a reader does: every fence, in order, in bash. */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { act } from '../support/act.js';
import { cleanEnv, CLI, PROJECT } from '../support/bundle.js';
import { sectionsOf, WALKTHROUGHS } from '../support/manual.js';
import { makeRepo, writeFiles } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const [TUTORIAL, RESOURCE_GUIDE] = WALKTHROUGHS;
const PRELUDE = `set -e; dsc-gate() { "$NODE" "$CLI" "$@"; }; trap 'node -p "process.cwd()" > "$HOME/cwd"' EXIT`;

/** Output as the manual prints it, whatever the machine and the commit. */
const portable = (output) =>
  output
    .replaceAll(hostname() + ' (', 'web-01 (')
    .replace(/(web-01 )\(\w+ \w+\)/, '$1(linux x64)')
    .replace(/\b[0-9a-f]{7}\b/g, '4f2a9c1');

/** Writes each file, runs each `sh` fence, and compares a `text` fence with the output before it. Gives the last folder. */
function follow(page, start) {
  const home = makeRepo({ '.gitconfig': '[user]\nname = Reader\nemail = reader@example.com\n' });
  const env = cleanEnv({ HOME: home, GIT_CONFIG_NOSYSTEM: '1', NODE: process.execPath, CLI });
  let [cwd, output] = [start, ''];
  for (const { language, file, exit = '0', content } of sectionsOf(page).flatMap(({ fences }) => fences)) {
    if (file) {
      writeFiles(cwd, { [file]: content });
    } else if (language === 'text') {
      expect(portable(output)).toBe(content);
    } else {
      expect(language).toBe('sh');
      const { status, stdout, stderr } = spawnSync('bash', ['-c', `${PRELUDE}\n${content}`], {
        cwd,
        env,
        encoding: 'utf8',
      });
      expect({ content, status, stdout, stderr }).toMatchObject({ status: Number(exit) });
      [cwd, output] = [readFileSync(join(home, 'cwd'), 'utf8').trim(), stdout];
    }
  }
  return cwd;
}

describeWith('bash', 'git')('the tutorial', () => {
  let repo;
  const read = (path) => readFileSync(join(repo, path), 'utf8');

  beforeAll(() => {
    const start = makeRepo();
    cpSync(join(PROJECT, 'examples'), join(start, 'dsc-gate/examples'), { recursive: true });
    repo = follow(TUTORIAL, start);
  }, 120_000);

  test('ends with production as it was reviewed', () => {
    expect([read('../machine/prod/server.conf'), read('../machine/prod/index.html')]).toEqual([
      'workers = 16',
      'Welcome',
    ]);
  });

  describeWith('act', 'tar')('under act', () => {
    const names = ['web.dsc.yaml', '.dsc-gate.yml', 'resources/file/file.dsc.resource.json', 'resources/file/file.mjs'];
    const run = (workflow, event) =>
      act(read(`.github/workflows/${workflow}`), event, Object.fromEntries(names.map((name) => [name, read(name)])));

    test('passes a pull request', async () => {
      expect(await run('dsc.yml', 'pull_request')).toMatchObject({ passed: true, outputs: { verdict: 'passed' } });
    });

    test('applies the plan of its first job', async () => {
      expect(await run('deploy.yml', 'push')).toMatchObject({
        passed: true,
        artifacts: ['plan'],
        outputs: { changed: '2' },
      });
    });
  });
});

describeWith('bash')('the guide to writing a resource', () => {
  let repo;
  beforeAll(() => void (repo = follow(RESOURCE_GUIDE, makeRepo())), 60_000);
  const settings = () => JSON.parse(readFileSync(join(repo, 'app.json'), 'utf8'));

  test('gives a resource that sets its key', () => expect(settings()).toEqual({ theme: 'dark' }));

  describeWith('dsc')('under dsc', () => {
    test('gives a resource that keeps the other keys', () => {
      writeFiles(repo, { 'app.json': { theme: 'light', size: 'large' } });
      const env = cleanEnv({ PATH: join(repo, 'resources/setting') + delimiter + process.env.PATH });
      const { status } = spawnSync('dsc', ['config', 'set', '--file', join(repo, 'app.dsc.yaml')], { env });
      expect([status, settings()]).toEqual([0, { theme: 'dark', size: 'large' }]);
    });
  });
});
