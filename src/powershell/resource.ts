/** What is known of a PowerShell resource. The catalogue and the snapshot hold these facts as they are here. */

export const INTEGER_RANGES = {
  byte: [0, 255],
  sbyte: [-128, 127],
  int16: [-32768, 32767],
  uint16: [0, 65535],
  int32: [-(2 ** 31), 2 ** 31 - 1],
  uint32: [0, 2 ** 32 - 1],
  int64: [-(2 ** 63), 2 ** 63],
  uint64: [0, 2 ** 64],
} as const;

/** `any` also stands for every type whose conversions are not known. */
export type PropertyType =
  | keyof typeof INTEGER_RANGES
  | ('string' | 'number' | 'boolean' | 'enum' | 'hashtable' | 'credential' | 'secureString' | 'any');

export interface PowerShellProperty {
  name: string;
  /** For an array, the type of its items. */
  type: PropertyType;
  isArray?: boolean;
  /** An `internal` property of a class lacks the attribute DscProperty. The adapters set it all the same. */
  role?: 'key' | 'mandatory' | 'readOnly' | 'internal';
  hasDefault?: boolean;
  /** The names of an enum, or the values of ValidateSet or of ValueMap. */
  values?: string[];
  isCaseSensitive?: boolean;
  /** The limits of ValidateRange. */
  range?: [minimum: number, maximum: number];
}

export interface PowerShellResource {
  name: string;
  implementation: 'class' | 'mof' | 'composite';
  /** The only edition that can run it: `Core` is PowerShell 7, and `Desktop` is Windows PowerShell. */
  edition?: 'Core' | 'Desktop';
  properties: PowerShellProperty[];
  /** Whether it may have further properties, as when its base class could not be read. */
  isOpen?: boolean;
}

export interface PowerShellModule {
  name: string;
  version: string;
  resources: PowerShellResource[];
}

const TYPE_NAMES = new Map<string, PropertyType>([
  ...Object.keys(INTEGER_RANGES).map((name) => [name, name as PropertyType] as const),
  ...Object.entries<PropertyType>({
    string: 'string',
    bool: 'boolean',
    boolean: 'boolean',
    uint8: 'byte',
    sint8: 'sbyte',
    short: 'int16',
    sint16: 'int16',
    ushort: 'uint16',
    int: 'int32',
    sint32: 'int32',
    uint: 'uint32',
    long: 'int64',
    sint64: 'int64',
    ulong: 'uint64',
    float: 'number',
    single: 'number',
    double: 'number',
    decimal: 'number',
    real32: 'number',
    real64: 'number',
    hashtable: 'hashtable',
    'collections.hashtable': 'hashtable',
    pscredential: 'credential',
    'management.automation.pscredential': 'credential',
    securestring: 'secureString',
    'security.securestring': 'secureString',
  }),
]);

/** The type that a name of PowerShell, .NET or MOF stands for. */
export function propertyType(name: string): PropertyType {
  return TYPE_NAMES.get(name.toLowerCase().replace(/^system\./, '')) ?? 'any';
}
