import { stringifyJson } from '../value/json.js';
import { spellControls } from '../base/printable.js';
import type { Report } from './report.js';

/** JSON leaves some control characters as they are, and a terminal would act on them. */
export function jsonText(value: object): string {
  return `${spellControls(stringifyJson(value, '  '))}\n`;
}

export function renderJson(report: Report): string {
  return jsonText(report);
}
