/** The parameters, variables, functions and outputs of a document or a group's body. */
import { nearest } from '../base/suggest.js';
import type { ParameterType, UserFunction } from '../expression/context.js';
import { arrayAt, intAt, objectAt, textAt } from '../value/fields.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, get, isObject, type Value, type ValueObject } from '../value/value.js';
import { todaysParameterType } from './dialects/preview.js';
import type { Output, Parameter, Scope } from './document.js';

const TYPES: readonly ParameterType[] = ['string', 'secureString', 'int', 'bool', 'object', 'secureObject', 'array'];

export function readDeclarations(scope: Scope): void {
  const { parameters, variables, functions, outputs } = scope.source;
  if (isObject(parameters)) scope.parameters = readSection(scope, 'parameters', parameters, readParameter);
  if (isObject(variables)) scope.variables = new Map(entriesOf(variables));
  if (functions !== undefined) scope.functions = readFunctions(scope);
  if (isObject(outputs)) scope.outputs = readSection(scope, 'outputs', outputs, readOutput);
}

function readSection<T>(
  scope: Scope,
  key: string,
  section: ValueObject,
  read: (source: Value, pointer: Pointer, scope: Scope) => T,
): Map<string, T> {
  const entries = new Map<string, T>();
  for (const [name, source] of entriesOf(section))
    entries.set(name, read(source, child(`${scope.pointer}/${key}`, name), scope));
  return entries;
}

function readType(holder: Value | undefined, pointer: Pointer, scope: Scope): ParameterType | undefined {
  const today = todaysParameterType(textAt(holder, 'type') ?? '', pointer, scope);
  return TYPES.find((type) => type === today);
}

function readParameter(source: Value, pointer: Pointer, scope: Scope): Parameter {
  const type = readType(source, pointer, scope);
  return {
    pointer,
    type,
    secure: type === undefined ? mentionsSecureType(source) : type.startsWith('secure'),
    defaultValue: get(source, 'defaultValue') ?? undefined,
    allowedValues: arrayAt(source, 'allowedValues'),
    minLength: intAt(source, 'minLength'),
    maxLength: intAt(source, 'maxLength'),
    minValue: intAt(source, 'minValue'),
    maxValue: intAt(source, 'maxValue'),
  };
}

/** The key may be misspelt as well as the type, so every member is looked at. */
function mentionsSecureType(source: Value): boolean {
  const members = typeof source === 'object' && source !== null ? Object.values(source) : [source];
  return members.some(
    (text) => typeof text === 'string' && (/^sec/i.test(text) || nearest(text, TYPES)?.startsWith('secure') === true),
  );
}

function readOutput(source: Value, pointer: Pointer, scope: Scope): Output {
  const type = readType(source, pointer, scope);
  return { pointer, type, value: textAt(source, 'value'), condition: textAt(source, 'condition') };
}

function readFunctions(scope: Scope): Scope['functions'] {
  const functions = new Map<string, { pointer: Pointer; definition: UserFunction | undefined }>();
  arrayAt(scope.source, 'functions')?.forEach((entry, index) => {
    for (const [member, source] of entriesOf(objectAt(entry, 'members') ?? {})) {
      const name = `${textAt(entry, 'namespace') ?? ''}.${member}`;
      const pointer = child(`${scope.pointer}/functions/${index}/members`, member);
      const finding = { rule: 'invalid-function' as const, pointer, onKey: true };
      if (functions.has(name)) {
        const message = `The function '${name}' is defined twice, which dsc refuses. Remove or rename one.`;
        scope.problems.push({ ...finding, message });
        continue;
      }
      if (!/^[A-Za-z0-9]+$/.test(member)) {
        const message = `No expression can call '${name}'. Name the function with letters and digits only.`;
        scope.problems.push({ ...finding, message, level: 'warning' });
      }
      functions.set(name, { pointer, definition: readFunction(source, pointer, scope) });
    }
  });
  return functions;
}

function readFunction(source: Value, pointer: Pointer, scope: Scope): UserFunction | undefined {
  const declared = arrayAt(source, 'parameters') ?? [];
  const parameters = declared.flatMap((parameter, index) => {
    const name = textAt(parameter, 'name');
    const type = readType(parameter, `${pointer}/parameters/${index}`, scope);
    return name === undefined || type === undefined ? [] : [{ name, type }];
  });
  const outputType = readType(get(source, 'output'), `${pointer}/output`, scope);
  const body = textAt(get(source, 'output'), 'value');
  if (outputType === undefined || body === undefined || parameters.length < declared.length) return undefined;
  return { parameters, outputType, body };
}
