/** The forms of DSC's preview generation (2023 and 2024), and what each is today. */
import type { Finding } from '../findings/finding.js';
import type { Pointer } from '../value/pointer.js';
import type { Value } from '../value/value.js';

const FORMS = {
  parameterType: { securestring: 'secureString', secureobject: 'secureObject' },
  resourceType: {
    'Test/Echo': 'Microsoft.DSC.Debug/Echo',
    'Microsoft.DSC/Import': 'Microsoft.DSC/Include',
    'DSC/PowerShellGroup': 'Microsoft.DSC/PowerShell',
  },
  kind: { Resource: 'resource', Adapter: 'adapter', Group: 'group', Import: 'importer' },
  manifestKey: { provider: 'adapter' },
} satisfies Record<string, Record<string, string>>;

export const DOCUMENT_SCHEMA = 'https://aka.ms/dsc/schemas/v3/bundled/config/document.json';

/** Whether a `$schema` is of the preview generation. Only a file that declares one may use its forms. */
export function isDated(schema: Value | undefined): boolean {
  return typeof schema === 'string' && /\/schemas\/202[34]\/\d\d\//.test(schema);
}

/** Today's form of an old one, or undefined for any other text. */
export function todaysForm(category: keyof typeof FORMS, written: Value | undefined): string | undefined {
  const forms: Record<string, string> = FORMS[category];
  return typeof written === 'string' && Object.hasOwn(forms, written) ? forms[written] : undefined;
}

export function previewForm(pointer: Pointer, written: string, today: string, dated: boolean): Finding {
  const message = `'${written}' is a form of DSC's preview releases, and today's dsc fails on it. Write '${today}'.`;
  return { rule: 'preview-form', pointer, message, ...(dated ? { dscOnly: 'documented' } : { level: 'error' }) };
}
