/** The plan file, format 1, as schemas/plan.schema.json describes it. */
import { readFileSync } from 'node:fs';
import { UsageError } from '../../base/usage-error.js';
import type { Address } from '../../evaluate/address.js';
import validate from '../../generated/plan.cjs';
import { checkSchema } from '../../schema/explain.js';
import { parseJson } from '../../value/json.js';
import { get, type Value } from '../../value/value.js';
import { statOf } from '../../workspace/write.js';
import type { DigestSettings } from './digests.js';
import { PLAN_FORMAT } from './marker.js';

export interface RecordedValue {
  secret?: true;
  value?: Value;
  digest?: string;
  without?: string[];
}

export interface RecordedProperty {
  property: string;
  desired?: RecordedValue;
  written?: RecordedValue;
  inputs?: { call: string; value: RecordedValue }[];
}

export interface RecordedInstance {
  address: Address;
  addressDigest?: string;
  position?: number[];
  action: 'none' | 'set' | 'delete' | 'may-change';
  untested?: true;
  followsChange?: true;
  resourceVersion?: string;
  changes?: { property: string; previewed?: RecordedValue }[];
  properties?: RecordedProperty[];
}

export interface PlanFile {
  format: typeof PLAN_FORMAT;
  version: 1;
  machine: { name: string; nameDigest?: string; os: string };
  digests: DigestSettings;
  instances: RecordedInstance[];
}

const MOST_MIB = 256;

export function readPlanFile(path: string): PlanFile {
  const refuse = (problem: string): never => {
    throw new UsageError(`The plan-file '${path}' ${problem} Nothing was changed.`);
  };
  const stats = statOf(path);
  if (stats === undefined) refuse('does not exist. A what-if that fails writes no plan.');
  else if (stats.size > MOST_MIB * 2 ** 20) refuse(`is larger than ${MOST_MIB} MiB.`);
  let plan: Value = null;
  try {
    plan = parseJson(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall !== undefined) refuse(`cannot be read (${String(code)}).`);
    refuse('is not complete JSON in UTF-8. It was cut short or saved anew, or what-if did not write it.');
  }
  if (get(plan, 'format') !== PLAN_FORMAT) refuse("is not a dsc-gate plan. Write one with 'what-if --plan-file'.");
  if (get(plan, 'version') !== 1) refuse('is not of format version 1, the only one that this release reads.');
  const [problem] = checkSchema(validate, plan, { pointer: '', rule: 'plan-mismatch', subject: 'the plan' });
  if (problem !== undefined) refuse(`is damaged at '${problem.pointer}'. Make a new plan with what-if.`);
  return plan as unknown as PlanFile;
}
