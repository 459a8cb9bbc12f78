import { stringifyJson } from '../source/json.js';
import { printableLines } from './printable.js';
import type { Report } from './report.js';

/** JSON leaves some control characters as they are, and a terminal would act on them. */
export function jsonText(value: object): string {
  return `${printableLines(stringifyJson(value, '  ')).join('\n')}\n`;
}

export function renderJson(report: Report): string {
  return jsonText(report);
}
