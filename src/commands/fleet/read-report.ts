/** Reads one machine's JSON report, of this release or an earlier one. */
import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../../base/limits.js';
import validate from '../../generated/report.cjs';
import type { Report } from '../../report/report.js';
import { parseJson } from '../../value/json.js';
import { get, type Value } from '../../value/value.js';
import { decodeText } from '../../workspace/read.js';

const MOST_BYTES = 128 * 2 ** 20;

/** `problem` ends a sentence about the file. An overview is what an earlier `report` wrote. */
export function readReport(path: string): Report | 'overview' | { problem: string } {
  let text: string;
  try {
    if (statSync(path).size > MOST_BYTES) return { problem: `is larger than ${MOST_BYTES / 2 ** 20} MiB` };
    ({ text } = decodeText(readFileSync(path)));
  } catch (error) {
    return { problem: `cannot be read (${(error as NodeJS.ErrnoException).code ?? 'unknown cause'})` };
  }
  let value: Value;
  try {
    value = JSON.parse(text) as Value;
  } catch {
    return { problem: text.trim() === '' ? 'is empty' : 'is cut short, or is not JSON' };
  }
  if (get(value, 'mode') === 'report' && Array.isArray(get(value, 'machines'))) return 'overview';
  if (!isReport(value)) return { problem: whyNoReport(value) };
  const report = value as unknown as Report;
  if (!report.instances.some(({ differences }) => needsExactParser(differences, 0))) return report;
  try {
    return parseJson(text) as unknown as Report;
  } catch (error) {
    return { problem: `cannot be used, because ${(error as Error).message}` };
  }
}

function isReport(value: Value): boolean {
  return validate(value);
}

function whyNoReport(value: Value): string {
  const version = get(value, 'version');
  if (typeof version !== 'number' || get(value, 'verdict') === undefined) return 'is not a dsc-gate report';
  if (version > 1) return `has format ${version}, which needs a newer dsc-gate`;
  const [error] = validate.errors ?? [];
  const member = (error?.params as { missingProperty?: string } | undefined)?.missingProperty;
  const fault = member === undefined ? `' is not valid` : `/${member}' is missing`;
  return `is damaged, or comes from a newer dsc-gate: '${error?.instancePath ?? ''}${fault}`;
}

/** JSON.parse is several times as fast as our parser, but it rounds 64-bit integers and has no limit on nesting. */
function needsExactParser(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  return depth > LIMITS.depth || Object.values(value).some((member) => needsExactParser(member, depth + 1));
}
