import { count } from '../base/count.js';
import type { Report } from './report.js';

/** The sentence that says how many findings have a safe fix, if any has. */
export function fixableSentence({ summary: { fixable = 0 } }: Report): string | undefined {
  return fixable === 0 ? undefined : `\`dsc-gate validate --fix\` would remove ${count(fixable, 'finding')}.`;
}
