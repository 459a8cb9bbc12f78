/** How a command's input reaches it: in its arguments, on stdin or in its environment. */
import type { Argument, Operation } from '../../manifest/manifest.js';
import { asText, stringifyJson } from '../../value/json.js';
import { entriesOf, isObject, typeOf, type Value, type ValueObject } from '../../value/value.js';
import { ResourceError } from '../resource.js';

/** The values for a manifest's argument objects, by their keys. An argument without a value is left out. */
export interface ArgumentValues {
  jsonInputArg?: string;
  resourceTypeArg?: string;
  resourcePathArg?: string;
  resourceVersionArg?: string;
  adaptedContentArg?: string;
  extensionsArg?: string;
  nameArg?: string;
  vaultArg?: string;
  fileArg?: string;
}

const VALUED_KINDS = [
  'jsonInputArg',
  'resourceTypeArg',
  'resourcePathArg',
  'resourceVersionArg',
  'adaptedContentArg',
  'extensionsArg',
  'nameArg',
  'vaultArg',
  'fileArg',
] as const;

export interface CommandInput {
  args: string[];
  stdin?: string;
  variables?: Record<string, string>;
}

export function expandArguments(args: readonly Argument[] = [], values: ArgumentValues, whatIf = false): string[] {
  return args.flatMap((argument) => {
    if (typeof argument === 'string') return argument;
    if ('whatIfArg' in argument) return whatIf ? argument.whatIfArg : [];
    const fields: ArgumentValues & { mandatory?: boolean; includeQuotes?: boolean } = argument;
    const kind = VALUED_KINDS.find((known) => known in argument) ?? 'jsonInputArg';
    const [flag = '', value] = [fields[kind], values[kind]];
    if (value === undefined) return fields.mandatory === true ? [flag, ''] : [];
    if (kind === 'fileArg' && flag === '') return value;
    return [flag, fields.includeQuotes === true ? `"${value}"` : value];
  });
}

export function encodeInput(
  operation: Operation,
  input: Value | undefined,
  values: ArgumentValues,
  whatIf = false,
): CommandInput {
  const json = input === undefined ? undefined : stringifyJson(input);
  const args = expandArguments(operation.args, { ...values, jsonInputArg: json }, whatIf);
  if (operation.input === 'stdin') return { args, stdin: json };
  if (operation.input === undefined || !isObject(input)) return { args };
  const pairs = flatten(input, operation.input);
  if (operation.input === 'env') return { args, variables: Object.fromEntries(pairs) };
  return { args: [...args, ...pairs.flatMap(([name, text]) => [`--${name}`, text])] };
}

/** Each property as a name and a text, for arguments or environment variables. Nulls are left out. */
function flatten(input: ValueObject, channel: 'env' | 'args'): [string, string][] {
  const isListable = (item: Value): boolean => ['string', 'int', 'float'].includes(typeOf(item) ?? '');
  return entriesOf(input)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => {
      if (Array.isArray(value) ? !value.every(isListable) : isObject(value)) {
        throw new ResourceError(
          `The resource takes its input as ${channel === 'env' ? 'environment variables' : 'arguments'}, so '${name}' ` +
            'must be a plain string, number or boolean, or an array of strings and numbers.',
        );
      }
      return [name, Array.isArray(value) ? value.map(asText).join(',') : asText(value)];
    });
}
