/** What is known of the types that DSC and WinGet ship. The facts are written in schemas/catalogue. */
import type { ValidateFunction } from 'ajv';
import type { Kind } from '../dsc/kinds.js';
import { within, type DscVersion, type Release } from '../dsc/versions.js';
import { checkSchema } from '../schema/explain.js';
import type { Value } from '../value/value.js';
import { DSC_HINTS } from './dsc-hints.js';
import CATALOGUE from '../generated/catalogue-types.js';

/** One of the properties that together identify the thing that an instance manages. An instance may omit some. */
export interface KeyProperty {
  name: string;
  /** Whether values that differ only in letter case name the same thing. */
  ignoresCase: boolean;
}

/** What one type is like from the release `since` until the next record of that type. */
export interface CatalogueType {
  type: string;
  since: Release;
  kind: Kind;
  shippedWith: 'DSC' | 'WinGet' | 'PSResourceGet';
  /** For a type that a PowerShell module ships, the version that the facts are from. Users may have another. */
  moduleVersion?: string;
  /** The systems that the type ships on. Absent when it ships on all three. */
  os?: ('windows' | 'linux' | 'macos')[];
  capabilities: string[];
  /** For a deprecated type, what to use instead. */
  deprecation?: string;
  exportTakesFilters?: boolean;
  keys?: KeyProperty[];
  /** The properties that the schema names, if it also accepts others. */
  openKeys?: string[];
  load?: () => Promise<{ default: ValidateFunction }>;
}

export { CATALOGUE };

const FIRST_RECORDS = new Map(CATALOGUE.map((record) => [record.type.toLowerCase(), record] as const).reverse());

/** The type's first record, whose `since` is the release that brought it. Type names ignore letter case. */
export function firstShipped(type: string): CatalogueType | undefined {
  return FIRST_RECORDS.get(type.toLowerCase());
}

/** The type's record for a DSC version, or undefined if that version does not ship the type. */
export function shippedType(type: string, version: DscVersion): CatalogueType | undefined {
  const name = firstShipped(type)?.type;
  return CATALOGUE.findLast((record) => record.type === name && within(version, record.since));
}

/** One sentence for each way in which the input breaks the schema of a shipped type. No value is quoted. */
export async function checkShippedInput(type: string, version: DscVersion, input: Value): Promise<string[]> {
  const validate = (await shippedType(type, version)?.load?.())?.default;
  const options = {
    pointer: '',
    rule: 'property-schema-mismatch' as const,
    subject: 'the input',
    mayQuote: () => false,
    hints: DSC_HINTS,
  };
  return validate === undefined ? [] : checkSchema(validate, input, options).map(({ message }) => message);
}
