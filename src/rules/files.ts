/** Rules about files and the run as a whole. The reader and the gate raise their findings. */
import type { Rule } from './rule.js';

export const FILE_RULES: readonly Rule[] = [
  {
    id: 'syntax',
    level: 'error',
    summary: 'A file is not YAML or JSON that dsc can read.',
    help: 'Fix the text at that position. Backslashes need single quotes, and expressions need quotes of either kind.',
  },
  {
    id: 'duplicate-key',
    level: 'error',
    summary: 'A key is given twice in one map.',
    help: 'dsc keeps the last value and drops the other without a word. Remove one of them.',
  },
  {
    id: 'merge-key',
    level: 'error',
    summary: "A map uses YAML's '<<' merge, which dsc does not perform.",
    help: "dsc takes '<<' for an ordinary key. Write the members out, or alias the whole map.",
  },
  {
    id: 'yaml-tag',
    level: 'error',
    summary: 'A value has a YAML tag that dsc refuses.',
    help: "Remove the tag. Text that starts with '!' needs quotes.",
  },
  {
    id: 'file-encoding',
    level: 'error',
    summary: 'A file has an encoding that dsc cannot read.',
    help: 'Save it as UTF-8 without a byte-order mark. Windows PowerShell writes UTF-16 unless told otherwise.',
  },
  {
    id: 'unreadable-file',
    level: 'error',
    summary: 'A file or folder cannot be opened, or is a link that leads out of the repository.',
    help: 'Fix its permissions, replace the link with the file, or exclude it.',
  },
  {
    id: 'limit-exceeded',
    level: 'error',
    summary: 'Input is past a limit of size or nesting.',
    help: 'The limits lie well above real use. Look for a runaway alias, loop or expression, or split the file.',
  },
  {
    id: 'invalid-settings',
    level: 'error',
    summary: 'The settings file has a mistake.',
    help: 'Until it is fixed, files are validated with the default settings and nothing is run.',
  },
  {
    id: 'invalid-ignore',
    level: 'warning',
    summary: 'An ignore comment lacks its reason or names no rule that can be silenced.',
    help: "It silences nothing. Write '# dsc-gate-ignore <rule>: reason'.",
  },
  {
    id: 'undeclared-option-parameter',
    level: 'error',
    summary: 'A value is supplied for a parameter that no selected document declares.',
    help: 'The value would be dropped and a default used in its place. Correct the name, or remove the value.',
  },
  {
    id: 'missing-document',
    level: 'warning',
    summary: 'An entry of paths selects no DSC file.',
    help: 'Correct the path or remove it. In apply and export this is an error.',
  },
  {
    id: 'nothing-checked',
    level: 'error',
    summary: 'No file was checked, or a run could run no document or test no instance.',
    help: 'A gate that checks nothing must not pass. Check out the repository first, and look at paths, the settings and the reasons why instances are blocked.',
  },
  {
    id: 'run-refused',
    level: 'error',
    summary: 'Running the documents is not safe on this event.',
    help: 'The files were only validated. Use another event or runner, or set trust-pull-request if you trust the author.',
  },
  {
    id: 'drift',
    level: 'warning',
    summary: "An instance's actual state differs from its desired state.",
    help: 'Apply the document, change it, or name the property under ignore-drift. Where drift fails the gate, it is an error.',
  },
];
