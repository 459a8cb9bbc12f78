import type { Host } from '../../base/host.js';
import type { Value, ValueObject } from '../../value/value.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import type { BuiltIn } from './built-in.js';
import { osFacts } from './os-facts.js';

/** The `$id` in the state of the releases that give the bitness as text. */
const OLD_ID = 'https://developer.microsoft.com/json-schemas/dsc/os_info/20230303/Microsoft.Dsc.OS_Info.schema.json';

/** Whether a version meets a constraint: a version, after an optional `=`, `<`, `<=`, `>` or `>=`. */
function meetsVersion(actual: string, constraint: string): boolean {
  const [, operator = '=', wanted = constraint.trim()] = /^\s*([<>]=?|=)\s*(\d.*?)\s*$/.exec(constraint) ?? [];
  if (operator === '=') return actual === wanted;
  const [have, want] = [actual.split('.').map(Number), wanted.split('.').map(Number)];
  const gaps = Array.from({ length: Math.max(have.length, want.length) }, (_, i) => (have[i] ?? 0) - (want[i] ?? 0));
  const gap = gaps.find((difference) => difference !== 0) ?? 0;
  return gap === 0 ? operator.endsWith('=') : operator.startsWith('>') ? gap > 0 : gap < 0;
}

export function osInfo(host: Host, version: DscVersion): BuiltIn {
  const isNumeric = supports(version, 'bitnessIsNumber');
  const get = (): ValueObject => {
    const facts = osFacts(host);
    return isNumeric ? facts : { $id: OLD_ID, ...facts, bitness: JSON.stringify(facts.bitness) };
  };
  const test = (desired: ValueObject): ValueObject => {
    const facts = get();
    // A fact that this system lacks, such as a codename on Windows, fails nothing.
    const meets = ([key, fact]: [string, Value]): boolean => {
      const wanted = desired[key] ?? fact;
      return key === 'version' ? meetsVersion(fact as string, wanted as string) : wanted === fact;
    };
    return { ...facts, _inDesiredState: Object.entries(facts).every(meets) };
  };
  const named = (): ValueObject => {
    const facts = get() as Record<string, string>;
    return { ...facts, _name: [facts.family, facts.version, facts.architecture].join(' ') };
  };
  return {
    type: 'Microsoft/OSInfo',
    version: '0.1.0',
    get,
    test: supports(version, 'osInfoTest') ? test : undefined,
    export: supports(version, 'namedExports') ? named : get,
  };
}
