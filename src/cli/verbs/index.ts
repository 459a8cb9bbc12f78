import type { CliVerb } from '../verb.js';
import { diff, render } from './changes.js';
import { convert } from './convert.js';
import { init } from './init.js';
import { MODE_VERBS } from './modes.js';
import { report } from './report.js';
import { rules } from './rules.js';
import { schemas } from './schemas.js';

/** Every verb. Each start loads these files, so a verb loads its command with `import()`. */
export const VERBS: readonly CliVerb[] = [init, ...MODE_VERBS, diff, render, convert, report, rules, schemas];
