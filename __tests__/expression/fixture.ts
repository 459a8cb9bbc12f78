import { ExpressionError } from '../../src/expression/context.js';
import { LIMITS } from '../../src/base/limits.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { Unknown } from '../../src/value/value.js';
import { parseDscVersion } from '../../src/dsc/versions.js';

/** The document that the case tables are evaluated in, by us and by dsc. */
export const DOCUMENT = {
  parameters: {
    site: { type: 'string', defaultValue: 'shop' },
    port: { type: 'int', defaultValue: 8443 },
    tls: { type: 'bool', defaultValue: true },
    hosts: { type: 'array', defaultValue: ['web1', 'web2'] },
    pool: { type: 'object', defaultValue: { size: 4, 'max-age': 60, tags: [{ k: 'tier' }], "it''s": 1, none: null } },
    password: { type: 'secureString', defaultValue: 'tulip-42' },
    login: {
      type: 'secureObject',
      defaultValue: { user: 'svc', pin: 77, on: true, db: { key: 'k1' }, keys: ['x1', 2], rows: [{ id: 'r1' }] },
    },
  },
  variables: { region: 'north', inert: { text: '[not evaluated]' } },
  functions: {
    greet: userFunction({ who: 'string' }, 'string', "[concat('hi ', parameters('who'))]"),
    twice: userFunction({ n: 'int' }, 'int', "[mul(parameters('n'), 2)]"),
    fixed: userFunction({}, 'string', 'plain text'),
    head: userFunction({ list: 'array' }, 'int', "[first(parameters('list'))]"),
    reveal: userFunction({ s: 'secureString' }, 'string', "[tryGet(parameters('s'), 'secureString')]"),
    sneak: userFunction({}, 'array', "[map(range(0, 1), lambda('i', variables('region')))]"),
  },
};

export function userFunction(parameters, outputType, body) {
  return { parameters: Object.entries(parameters).map(([name, type]) => ({ name, type })), outputType, body };
}

export const MACHINE = {
  platform: 'linux',
  envvar: (name) => (name === 'GATE_COLOUR' ? 'teal' : undefined),
  which: (executable) => (executable === 'tool' ? '/opt/tool' : null),
  systemRoot: () => '/',
  describe: () => ({ os: { family: 'Linux' }, security: 'restricted' }),
  now: () => new Date('2031-03-09T17:05:08.042Z'),
  secret: (name, vault) => `${vault ?? 'any'}-${name}-value`,
};

function lookUp(bounds, rule) {
  return (name) => {
    if (name === undefined) return { value: new Unknown() };
    if (Object.hasOwn(bounds, name)) return bounds[name];
    throw new ExpressionError(rule, `Nothing is named '${name}'.`);
  };
}

function bindParameter([name, { type, defaultValue }]) {
  if (!type.startsWith('secure')) return [name, { value: defaultValue }];
  return [name, { value: { [type]: defaultValue }, taint: { secret: true, source: `parameter ${name}` } }];
}

/** A context for validation or, given a machine, for a run. `parameters` and `variables` add bound values. */
export function makeContext({ version = '3.2', machine, parameters, variables, functions, ...rest } = {}) {
  const declared = Object.fromEntries(Object.entries(DOCUMENT.parameters).map(bindParameter));
  const defined = Object.fromEntries(Object.entries(DOCUMENT.variables).map(([name, value]) => [name, { value }]));
  return {
    environment: {
      version: parseDscVersion(version),
      machine,
      sensitive: new SensitiveValues(),
      budget: { left: LIMITS.expressionWork },
    },
    position: 'instance',
    parameter: lookUp({ ...declared, ...parameters }, 'undefined-parameter'),
    variable: (name) => lookUp({ ...defined, ...variables }, 'undefined-variable')(name),
    userFunction: (name) => ({ ...DOCUMENT.functions, ...functions })[name.replace(/^my\./, '')],
    ...rest,
  };
}

export function rulesOf({ problems }) {
  return problems.map((problem) => problem.rule);
}

/** The text that each problem points at. */
export function coveredBy(text, { problems }) {
  return problems.map((problem) => text.slice(...problem.span));
}
