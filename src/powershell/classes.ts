/** Reads class-based resources from the tokens of a module's scripts. */
import { constantOf, itemsOf, statementsOf, textOf, type Tokens } from './literals.js';
import { propertyType, type PowerShellProperty, type PowerShellResource } from './resource.js';
import type { PowerShellToken } from './tokenizer.js';

interface Attribute {
  /** In lower case, without its namespace and the suffix `Attribute`. */
  name: string;
  args: Tokens[];
}

interface ClassProperty {
  name: string;
  type: string;
  attributes: Attribute[];
  hasDefault: boolean;
}

export type TypeDefinition =
  | { kind: 'enum'; name: string; values: string[] }
  | { kind: 'class'; name: string; isResource: boolean; base?: string; properties: ClassProperty[] };

/** Any other attribute may transform a value before PowerShell converts it. */
const PLAIN_ATTRIBUTE = /^(dscproperty|validate\w+|allow\w+|alias|parameter|description|suppressmessage|obsolete)$/;
const INTERFACE = /^(System\.[\w.]*)?I[A-Z][a-z]/;

/** The classes and enums at the top level of a script. */
export function typeDefinitionsIn(script: Tokens): TypeDefinition[] {
  const definitions: TypeDefinition[] = [];
  let attributes: Attribute[] = [];
  let header: PowerShellToken[] | undefined;
  for (const token of script) {
    if (token.kind === 'separator') continue;
    if (token.kind === 'keyword' && /^(class|enum)$/i.test(token.text)) header = [token];
    else if (header === undefined && token.text === '[') attributes.push(...attributeIn(token));
    else if (header !== undefined && token.text !== '{') header.push(token);
    else {
      if (header !== undefined) definitions.push(definitionOf(header, attributes, token.children));
      [header, attributes] = [undefined, []];
    }
  }
  return definitions;
}

function definitionOf([keyword, title, , ...bases]: Tokens, attributes: Attribute[], body: Tokens): TypeDefinition {
  const name = title?.text ?? '';
  if (keyword?.text.toLowerCase() === 'enum') {
    return { kind: 'enum', name, values: statementsOf(body).map(([first]) => first?.text ?? '') };
  }
  const isResource = attributes.some((attribute) => attribute.name === 'dscresource');
  const [base] = itemsOf(bases).map(textOf);
  return { kind: 'class', name, isResource, base, properties: propertiesIn(body) };
}

/** The attribute in a pair of square brackets. There is none if they hold a type. */
function attributeIn({ children }: PowerShellToken): Attribute[] {
  const at = children.findIndex(({ text }) => text === '(');
  if (at < 0) return [];
  const name = (textOf(children.slice(0, at)).split('.').at(-1) ?? '').trim().toLowerCase();
  return [{ name: name.replace(/attribute$/, ''), args: itemsOf(children[at]?.children ?? []) }];
}

function propertiesIn(body: Tokens): ClassProperty[] {
  const properties: ClassProperty[] = [];
  let before: PowerShellToken[] = [];
  for (const statement of statementsOf(body)) {
    for (const [at, token] of statement.entries()) {
      // A method's body ends it, and another member may follow on the same line.
      if (token.text === '{') before = [];
      else if (token.kind !== 'variable') before.push(token);
      else {
        const brackets = before.filter(({ text }) => text === '[');
        const type = brackets.find((one) => attributeIn(one).length === 0)?.children ?? [];
        const name = token.text.replace(/^\$\{?|\}$/g, '');
        const hasDefault = statement[at + 1]?.text === '=';
        const isStatic = before.some(({ text }) => text.toLowerCase() === 'static');
        if (!isStatic)
          properties.push({ name, type: textOf(type), attributes: brackets.flatMap(attributeIn), hasDefault });
        before = [];
        break;
      }
    }
  }
  return properties;
}

/** The resources among `own`. `imported` are the further types that their base classes and enums may be. */
export function classResources(own: TypeDefinition[], imported: TypeDefinition[]): PowerShellResource[] {
  const types = new Map([...imported, ...own].map((type) => [type.name.toLowerCase(), type]));
  return own.flatMap((definition) => {
    if (definition.kind !== 'class' || !definition.isResource) return [];
    const properties = new Map<string, PowerShellProperty>();
    const seen = new Set<TypeDefinition>();
    let isOpen: true | undefined;
    for (let type: TypeDefinition | undefined = definition; type?.kind === 'class' && !seen.has(type);) {
      seen.add(type);
      for (const property of type.properties) {
        const key = property.name.toLowerCase();
        if (!properties.has(key)) properties.set(key, describeProperty(property, types));
      }
      const base: string | undefined = type.base;
      type = types.get(base?.toLowerCase() ?? '');
      if (base !== undefined && type === undefined && !INTERFACE.test(base)) isOpen = true;
    }
    return { name: definition.name, implementation: 'class', properties: [...properties.values()], isOpen };
  });
}

function describeProperty(property: ClassProperty, types: ReadonlyMap<string, TypeDefinition>): PowerShellProperty {
  const { name, attributes } = property;
  const argsOf = (wanted: string): Tokens[] | undefined => attributes.find((one) => one.name === wanted)?.args;
  const facts = { role: roleOf(argsOf('dscproperty')), hasDefault: property.hasDefault || undefined };
  if (!attributes.every((attribute) => PLAIN_ATTRIBUTE.test(attribute.name))) return { name, type: 'any', ...facts };

  const isArray = property.type.endsWith('[]') || undefined;
  const item = property.type.replace(/\[\]$/, '').replace(/^(?:system\.)?nullable\[(.+)\]$/i, '$1');
  const defined = types.get(item.toLowerCase());
  const typed: Pick<PowerShellProperty, 'type' | 'values'> =
    defined?.kind === 'enum'
      ? { type: 'enum', values: defined.values }
      : { type: defined === undefined ? propertyType(item) : 'any' };
  return {
    name,
    ...typed,
    isArray,
    ...facts,
    ...setOf(argsOf('validateset')),
    range: rangeOf(argsOf('validaterange')),
  };
}

function roleOf(args: Tokens[] | undefined): PowerShellProperty['role'] {
  if (args === undefined) return 'internal';
  const flags = args.map((arg) => textOf(arg).toLowerCase().replace('=$true', ''));
  if (flags.includes('key')) return 'key';
  if (flags.includes('mandatory')) return 'mandatory';
  return flags.includes('notconfigurable') ? 'readOnly' : undefined;
}

/** A set that a class generates has no values that could be read. */
function setOf(args: Tokens[] = []): Pick<PowerShellProperty, 'values' | 'isCaseSensitive'> {
  const values = args.filter(([first]) => first?.kind !== 'word').map(constantOf);
  if (values.length === 0 || !values.every((value) => value !== undefined)) return {};
  return {
    values,
    isCaseSensitive: args.some((arg) => textOf(arg).toLowerCase() === 'ignorecase=$false') || undefined,
  };
}

function rangeOf(args: Tokens[] = []): PowerShellProperty['range'] {
  const [minimum = NaN, maximum = NaN] = args.map((arg) => (arg[0]?.kind === 'string' ? NaN : Number(constantOf(arg))));
  return Number.isFinite(minimum) && Number.isFinite(maximum) ? [minimum, maximum] : undefined;
}
