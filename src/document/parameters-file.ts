/** Reads the values in a parameters file, in either of its shapes. */
import { DSC_HINTS } from '../catalog/dsc-hints.js';
import { supports, type DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import validate from '../generated/parameters.cjs';
import { checkSchema } from '../schema/explain.js';
import type { SourceFile } from '../syntax/source-file.js';
import { objectAt } from '../value/fields.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, get, isObject, type Value } from '../value/value.js';
import type { Supplied } from './document.js';

interface ParametersOptions {
  /** Set for the gate's own options, which also take values without `parameters:` around them. */
  wrapperOptional?: boolean;
  /** Set for the file of one of the gate's options, if a deployment may hand it to dsc as it is. */
  mayReachDsc?: boolean;
  /** Values that are held in a string of the file, as for an inline document. */
  inline?: { value: Value; pointer: Pointer };
}

interface ParametersRead {
  values: Map<string, Supplied>;
  /** The values and what is wrong with their shape. The file's syntax errors are not repeated. */
  problems: Finding[];
}

export function readParameters(file: SourceFile, version: DscVersion, options: ParametersOptions = {}): ParametersRead {
  const { value, pointer } = options.inline ?? { value: file.value, pointer: '' };
  const values = new Map<string, Supplied>();
  if (value === undefined) return { values, problems: [] };
  const wrapped = objectAt(value, 'parameters');
  const bare =
    options.wrapperOptional === true && isObject(value) && wrapped === undefined && value.parameters !== null;
  const members = bare ? value : wrapped;
  if (members === undefined) {
    const problems = checkSchema(validate, value, {
      hints: DSC_HINTS,
      pointer,
      rule: 'invalid-parameters-file',
      subject: 'a parameters file',
    });
    const empty = options.wrapperOptional === true && get(value, 'parameters') === null;
    return { values, problems: empty ? [] : problems.map((problem) => ({ ...problem, file: file.path })) };
  }
  const base = bare ? pointer : `${pointer}/parameters`;
  const entries = entriesOf(members);
  const armShape =
    supports(version, 'armParameters') && entries.every(([, entry]) => get(entry, 'value') !== undefined);
  for (const [name, entry] of entries) {
    const origin = { file: file.path, pointer: child(base, name) + (armShape ? '/value' : '') };
    values.set(name, { value: armShape ? (get(entry, 'value') ?? null) : entry, origin });
  }
  const reachesDsc = options.wrapperOptional !== true || (options.mayReachDsc === true && !bare);
  const misread = reachesDsc && supports(version, 'armParameters');
  return { values, problems: misread ? oneItemArrays(entries, file.path, base) : [] };
}

function oneItemArrays(entries: [string, Value][], file: string, base: Pointer): Finding[] {
  const isSingle = ([, entry]: [string, Value]): boolean => Array.isArray(entry) && entry.length === 1;
  const [name] = entries.find(isSingle) ?? [];
  if (name === undefined || !entries.every((entry) => isSingle(entry) || get(entry[1], 'value') !== undefined))
    return [];
  const message = `dsc takes this one-item array for its item, and then fails on its type. Write each entry as 'name: { value: … }'.`;
  return [{ rule: 'dsc-defect', file, pointer: child(base, name), message, dscOnly: 'defect' }];
}
