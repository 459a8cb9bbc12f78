import { stringifyJson } from '../value/json.js';
import { spellControls } from '../base/printable.js';
import type { Report } from './report.js';

/** Indented JSON with every control character escaped, since a terminal would act on those that JSON allows. */
export function jsonText(value: object): string {
  return `${spellControls(stringifyJson(value, '  '))}\n`;
}

export function renderJson(report: Report): string {
  return jsonText(report);
}
