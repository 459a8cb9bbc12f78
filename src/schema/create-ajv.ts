/** Sets up ajv for one schema, with the formats and the pattern syntax of its draft. */
import { Ajv, type Options } from 'ajv';
import { fullFormats, type FormatName } from 'ajv-formats/dist/formats.js';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { compilePattern, type PatternMatcher } from './pattern.js';
import { STEP_KEYWORD, type PreparedSchema } from './prepare.js';

/** Those that dsc enforces, and only up to draft-07. */
const FORMATS = 'date date-time time email hostname ipv4 ipv6 uri uri-reference uri-template json-pointer';

/** ajv lacks the international formats. A value fits one if it fits the plain format with its other scripts as ASCII. */
const INTERNATIONAL = {
  iri: 'uri',
  'iri-reference': 'uri-reference',
  'idn-email': 'email',
  'idn-hostname': 'hostname',
} as const;

function isPattern(text: string): boolean {
  return compilePattern(text) !== undefined;
}

function inAnyScript(name: FormatName): (text: string) => boolean {
  const format = fullFormats[name] as RegExp | ((text: string) => boolean);
  return (text) => {
    const ascii = text.replace(/[^\0-\x7f]+/g, 'a');
    return format instanceof RegExp ? format.test(ascii) : format(ascii);
  };
}

export type Compiler = Ajv | Ajv2019 | Ajv2020;

export function createAjv({ draft, brokenPatterns }: PreparedSchema, step: () => boolean): Compiler {
  const formats = (FORMATS.split(' ') as FormatName[]).map((name) => [name, fullFormats[name]] as const);
  const international = Object.entries(INTERNATIONAL).map(([name, plain]) => [name, inAnyScript(plain)] as const);
  const matcherOf = (pattern: string): PatternMatcher => {
    const broken = brokenPatterns.get(pattern);
    if (broken !== undefined) throw broken;
    return compilePattern(pattern) ?? new RegExp(pattern);
  };
  const options: Options = {
    allErrors: true,
    verbose: true,
    messages: false,
    strict: false,
    logger: false,
    // Loading the meta-schemas and optimising the code would double the time that a short run takes.
    meta: false,
    validateSchema: false,
    code: { optimize: false, regExp: Object.assign(matcherOf, { code: '' }) },
    ownProperties: true,
    multipleOfPrecision: 9,
    validateFormats: draft <= 7,
    formats: {
      ...Object.fromEntries(formats),
      regex: isPattern,
      ...(draft === 7 && Object.fromEntries(international)),
      ...(draft === 7 && { 'relative-json-pointer': fullFormats['relative-json-pointer'] }),
    },
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- it is what the older drafts prescribe, and the reference validator follows them
    ignoreKeywordsWithRef: draft <= 7,
    keywords: [{ keyword: STEP_KEYWORD, validate: step, errors: false }],
  };
  if (draft <= 7) return new Ajv(options);
  return draft === 2019 ? new Ajv2019(options) : new Ajv2020(options);
}
