import { fixableSentence } from '../../fixable.js';
import type { Block, TextContext } from '../context.js';

export function fixesSection({ report, run }: TextContext): Block[] {
  const sentence = run.patch === undefined ? fixableSentence(report) : undefined;
  return sentence === undefined ? [] : [[sentence]];
}
