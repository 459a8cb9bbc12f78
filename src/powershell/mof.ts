/** Reads the resource that a `.schema.mof` file describes. */
import { propertyType, type PowerShellProperty, type PowerShellResource } from './resource.js';

/** A string, a comment, a pragma, a word or any other character. An unclosed string or comment runs to the end. */
const MOF_TOKEN = /"(?:[^"\\]+|\\[^])*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|#pragma.*|[\p{L}\p{N}_.+-]+|\S/giu;

/** The arguments of each qualifier, by its name in lower case. */
type Qualifiers = Map<string, string[]>;

/** Undefined if the file has no class that derives from OMI_BaseResource, or cannot be read. */
export function mofResource(text: string): PowerShellResource | undefined {
  // The tokens are reversed, so that `pop` takes the next one.
  const tokens = (text.match(MOF_TOKEN) ?? []).filter((token) => !/^(\/[/*]|#)/.test(token)).reverse();
  while (tokens.length > 0) {
    const qualifiers = readQualifiers(tokens);
    const [keyword, className, , base] = readUntil(tokens, '{') ?? [];
    if (keyword?.toLowerCase() !== 'class' || className === undefined) return undefined;
    const properties: PowerShellProperty[] = [];
    while (tokens.at(-1) !== '}') {
      const property = readProperty(tokens);
      if (property === undefined) return undefined;
      properties.push(property);
    }
    tokens.pop();
    if (tokens.at(-1) === ';') tokens.pop();
    if (base?.toLowerCase() !== 'omi_baseresource') continue;
    return {
      name: qualifiers.get('friendlyname')?.[0] ?? className,
      implementation: 'mof',
      edition: 'Desktop',
      properties,
    };
  }
  return undefined;
}

/** Takes the tokens before `end`, and `end` itself. Undefined if it never comes. */
function readUntil(tokens: string[], end: string): string[] | undefined {
  const at = tokens.lastIndexOf(end);
  const taken = tokens.splice(Math.max(at, 0));
  return at < 0 ? undefined : taken.reverse().slice(0, -1);
}

function readQualifiers(tokens: string[]): Qualifiers {
  const qualifiers: Qualifiers = new Map();
  let args: string[] = [];
  let depth = 0;
  let previous = '';
  for (const token of tokens.at(-1) === '[' ? (readUntil(tokens, ']') ?? []).slice(1) : []) {
    if (token === '(' || token === '{') depth++;
    else if (token === ')' || token === '}') depth--;
    else if (token !== ',' && depth === 0) qualifiers.set(token.toLowerCase(), (args = []));
    else if (token !== ',') {
      // Strings that follow each other are one string.
      const start = previous.startsWith('"') ? (args.pop() ?? '') : '';
      args.push(token.startsWith('"') ? start + token.slice(1, -1).replace(/\\(["'\\])/g, '$1') : token);
    }
    previous = token;
  }
  return qualifiers;
}

function readProperty(tokens: string[]): PowerShellProperty | undefined {
  const qualifiers = readQualifiers(tokens);
  const [type, name, next] = readUntil(tokens, ';') ?? [];
  if (type === undefined || name === undefined || ![undefined, '[', '='].includes(next)) return undefined;
  const has = (flag: string): boolean => qualifiers.has(flag) && qualifiers.get(flag)?.[0]?.toLowerCase() !== 'false';
  const embedded = qualifiers.get('embeddedinstance')?.[0]?.toLowerCase();
  const embeddedType = embedded === 'msft_credential' ? 'credential' : 'any';
  const otherRole = has('read') && !has('write') ? 'readOnly' : undefined;
  return {
    name,
    type: embedded === undefined ? propertyType(type) : embeddedType,
    isArray: next === '[' || undefined,
    role: has('key') ? 'key' : has('required') ? 'mandatory' : otherRole,
    values: qualifiers.has('valuemap')
      ? [...new Set(['valuemap', 'values'].flatMap((list) => qualifiers.get(list) ?? []))]
      : undefined,
  };
}
