import { execFileSync } from 'node:child_process';
import { cleanEnv } from './bundle.js';
import { makeRepo } from './repo.js';

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'protocol.file.allow=always',
  'commit.gpgSign=false',
];

export function git(cwd, ...args) {
  const env = Object.fromEntries(Object.entries(cleanEnv()).filter(([name]) => !name.startsWith('GIT_')));
  const options = { cwd, env, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], options);
}

export function committed(files, ...init) {
  const repo = makeRepo(files);
  git(repo, 'init', ...init);
  git(repo, 'add', '--force', '.');
  git(repo, 'commit', '--message', 'Start');
  return repo;
}
