/** One difference as coloured lines of a diff. */
import type { Difference, InstanceResult } from '../../engine/instance-result.js';
import { equal } from '../../value/value.js';
import { diffLines, resultOf, wholeLines } from '../diff.js';
import { inline } from '../findings.js';
import { redactorOf } from '../redaction/redactor.js';
import type { TextContext } from './context.js';

const LONGEST_WHOLE_DIFF = 4000;

/** A supplied value is shown whole or not at all, so that a runner's mask for it matches. */
export function renderDiff(
  page: TextContext,
  difference: Difference,
  instance: InstanceResult,
  margin: string,
): string[] {
  const redactor = redactorOf(page.run);
  const inLog = redactor.difference(difference, instance, 'log');
  const published = redactor.difference(difference, instance, 'published', 'log');
  const supplied = !equal(resultOf(inLog), resultOf(published)) || !equal(inLog.actual, published.actual);
  const whole = supplied && inline(resultOf(inLog)).length + inline(inLog.actual).length <= LONGEST_WHOLE_DIFF;
  const paints = { '-': page.colours.red, '+': page.colours.green, ' ': page.colours.dim };
  return (whole ? wholeLines(inLog) : diffLines(published)).map(
    ({ mark, text }) => margin + paints[mark](`${mark} ${text}`),
  );
}
