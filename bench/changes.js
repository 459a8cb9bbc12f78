// Times `diff` against `validate` on the same working tree.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mixedDocument, mixedDocuments } from './inputs.js';
import { commandLine, cost, inFolder, printHead, printRow, race, ratio } from './measure.js';

const INCLUDE =
  '- name: Baseline\n  type: Microsoft.DSC/Include\n  properties:\n    configurationFile: baseline.dsc.yaml\n';
const BASELINE = 'configs/baseline.dsc.yaml';

function fleet(documents, environments = 0) {
  const files = Object.entries(mixedDocuments(documents, 20)).map(([name, text]) => [name, text + INCLUDE]);
  const declared = Array.from(
    { length: environments },
    (_, index) => `  stage${index}:\n    paths: [configs/site*]\n    parameters: { stage: stage${index} }\n`,
  );
  const settings = environments === 0 ? {} : { '.dsc-gate.yml': `environments:\n${declared.join('')}` };
  return { ...Object.fromEntries(files), [BASELINE]: mixedDocument(4), ...settings };
}

/** Commits the files, edits one value in one of them, and gives the times of `validate` and `diff`. */
function measure(files, edited, runs) {
  return inFolder(files, (cwd) => {
    const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com'];
    for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '--message', 'Start'], ['gc']]) {
      execFileSync('git', [...identity, ...args], { cwd, stdio: 'ignore' });
    }
    const path = join(cwd, edited);
    writeFileSync(path, readFileSync(path, 'utf8').replace('enabled: true', 'enabled: false'));
    return race([commandLine('validate'), commandLine('diff', ['--base', 'HEAD'])], { cwd }, runs);
  });
}

export function changes(runs) {
  const cases = [
    ['1,000 documents, one changed', fleet(1000), 'configs/site0.dsc.yaml'],
    ['1,000 documents, their shared include changed', fleet(1000), BASELINE],
    ['100 documents in 3 environments, their shared include changed', fleet(100, 3), BASELINE],
    ['100 documents in 30 environments, their shared include changed', fleet(100, 30), BASELINE],
  ];
  printHead('diff', 'Work', 'validate', 'diff', 'Ratio');
  for (const [name, files, edited] of cases) {
    const [validate, diff] = measure(files, edited, runs(11));
    printRow(name, cost(validate), cost(diff), ratio(diff, validate));
  }
}
