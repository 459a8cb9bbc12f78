import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { runnerOfType } from '../../dsc/transitional-types.js';
import { entriesOf } from '../../value/value.js';
import type { Rule } from '../rule.js';
import { isAsserted } from './exist-false-unsupported.js';
import { isFirstNotice, isRunByDsc } from './traps.js';

export const untestedSetScript: Rule = {
  id: 'untested-set-script',
  level: 'notice',
  summary: "dsc runs a 'setScript' even when the instance's 'testScript' passes.",
  help: 'Make the script safe to run again, or deploy with the embedded engine, which tests first.',
  checkType(type, { report }) {
    if ((runnerOfType(type.known.type) ?? 'command') === 'command') return;
    for (const { desired } of type.instances) {
      const key = keyOf(desired, 'setscript');
      if (key === undefined || keyOf(desired, 'testscript') === undefined) continue;
      if (!isRunByDsc(desired) || isAsserted(desired) || !isFirstNotice(this, type)) continue;
      report({
        file: desired.file,
        pointer: `${desired.pointer}/properties/${key}`,
        onKey: true,
        message:
          "'dsc config set' runs every 'setScript' of this document, even when its 'testScript' passes. Make each safe to run again, or deploy with the embedded engine, which tests first.",
      });
    }
  },
};

function keyOf({ properties = {} }: DesiredInstance, lowerCase: string): string | undefined {
  return entriesOf(properties).find(([key, value]) => value !== null && key.toLowerCase() === lowerCase)?.[0];
}
