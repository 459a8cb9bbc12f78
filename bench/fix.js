// Times `validate --fix` beside `validate`, on documents that each need one fix.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mixedDocuments } from './inputs.js';
import { commandLine, cost, inFolder, printHead, printRow, race, ratio } from './measure.js';

export function fix(runs) {
  const files = Object.entries(mixedDocuments(1000, 20)).map(([name, text]) => [
    name,
    text.replace(/"\[resourceId\('[^']*', '([^']*)'\)\]"/, '$1'),
  ]);
  printHead('--fix', 'Work', 'validate', 'validate --fix', 'Ratio');
  inFolder(Object.fromEntries(files), (cwd) => {
    const before = () => files.forEach(([name, text]) => writeFileSync(join(cwd, name), text));
    const contenders = [commandLine('validate', [], 1), commandLine('validate', ['--fix'])];
    const [plain, fixing] = race(contenders, { cwd, before }, runs);
    printRow('1,000 documents that each need one fix', cost(plain), cost(fixing), ratio(fixing, plain));
  });
}
