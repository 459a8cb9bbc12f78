/**
 * Decides whether PowerShell code may share a process with other calls. It may only if all that it names is known to
 * keep nothing in the process, start no program and leave the console alone. Anything else runs in a process of its own.
 */
const words = (text: string): string => text.trim().split(/\s+/).join('|');
const oneOf = (text: string): RegExp => new RegExp(`^(${words(text)})$`);

const COMMANDS = oneOf(String.raw`
  (get|set|add|clear)-content (get|set|new|remove|copy|move|rename|clear)-item (get|set|new|remove|clear)-itemproperty
  get-(childitem|itempropertyvalue|filehash|date|random|unique|member) (test|join|split|resolve|convert)-path
  (get|set|push|pop)-location (foreach|where|select|sort|group|measure|compare|tee)-object select-string join-string
  convert(to|from)-(json|csv|stringdata|securestring) (import|export)-csv out-(file|null|string) add-member new-(guid|timespan)
  write-(output|error|warning|verbose|debug|information|host|progress) start-sleep set-strictmode export-modulemember
  % \? foreach where select echo`);

/** Types whose instances and static members hold nothing, without `System.` and their namespace's usual parts. */
const VALUE_TYPES = String.raw`
  string char bool(ean)? s?byte u?int(16|32|64)? u?long u?short double float single decimal void object array hashtable
  ordered psobject pscustomobject pscredential securestring datetime(offset)? timespan guid version semver uri regex math
  convert bitconverter enum nullable switch stringcomparison stringcomparer stringsplitoptions list dictionary hashset
  arraylist ordereddictionary idictionary stringbuilder (utf8|unicode|ascii)?encoding path \w*exception`;
const TYPES = oneOf(String.raw`${VALUE_TYPES} file directory environment networkcredential
  dscresource dscproperty cmdletbinding parameter outputtype alias flags validate\w+ allow\w+ suppressmessage(attribute)?`);
const STATICS = oneOf(String.raw`(${words(VALUE_TYPES)})::(?!cachesize|registerprovider)\w+ networkcredential::new
  file::(exists|delete|copy|move|(read|write|append)all\w+|[gs]et\w+) directory::(exists|delete|move|createdirectory|get\w+)
  environment::(newline|machinename|username|osversion|is64bit\w+|processorcount|processid|get(environmentvariable|folderpath))`);
const NAMESPACES =
  /\b(system\.)?(collections\.(generic\.|specialized\.)?|io\.|text\.(regularexpressions\.)?|net\.|security\.|management\.automation\.|diagnostics\.codeanalysis\.)?/g;

const METHODS = oneOf(String.raw`
  to\w+ trim\w* (starts|ends)with contains\w* (last)?indexof\w* substring replace split pad(left|right) insert remove\w*
  equals compareto normalize add(range|days|hours|minutes|seconds|milliseconds|months|years)? subtract clear clone sort
  reverse append(line|format)? where foreach (is)?match(es)? trygetvalue hasflag
  get(bytes|string|enumerator|type|hashcode|networkcredential|value|valuenames|valuekind)`);

/** Variables that lead to objects which the whole process shares. */
const SHARED_VARIABLES = /^(\w+:)?(host|executioncontext|psstyle)$/;
const SHARED_TARGETS = /::|\benv:|psversiontable/;
/** `-Parallel` and `-AsJob` start threads, and `-ComObject` loads a library. Each may be abbreviated. */
const PARAMETERS_THAT_START = /^(par|para|paral\w*|asj\w*|com|como\w*)$/;

/** Whether text shows, even before it is parsed, that it needs a process of its own. Parsing alone may load a module. */
export function needsOwnProcess(text: string): boolean {
  return /\busing\s+(module|assembly)\b|#requires\s.*-(mod|ass|pss)|import-dscresource|\/dev\/(std|fd|tty)|\/proc\/self|\bcon(in|out)\$/i.test(
    text,
  );
}

/** `names` are those that the host found in the code, each as its kind, a space and the name. */
export function canShareProcess(names: readonly string[]): boolean {
  const all = new Set(names.map((line) => line.toLowerCase()));
  const isType = (name: string): boolean => all.has(`own-type ${name}`) || TYPES.test(name);
  const allowed: Partial<Record<string, (name: string) => boolean>> = {
    command: (name) => COMMANDS.test(name) || all.has(`own-command ${name}`),
    // A generic or an array type is made of several names.
    type: (name) => (name.replace(NAMESPACES, '').match(/[^[\],\s]+/g) ?? ['']).every(isType),
    static(name) {
      const [type = ''] = name.split('::');
      return all.has(`own-type ${type}`) || STATICS.test(name.replace(NAMESPACES, '').replace(/\[.*\]/, ''));
    },
    method: (name) => METHODS.test(name) || all.has(`own-method ${name}`),
    variable: (name) => !SHARED_VARIABLES.test(name),
    assignment: (target) => !SHARED_TARGETS.test(target),
    parameter: (name) => !PARAMETERS_THAT_START.test(name),
    using: (kind) => kind === 'namespace',
  };
  return [...all].every((line) => {
    const kind = line.slice(0, line.indexOf(' '));
    return kind.startsWith('own-') || allowed[kind]?.(line.slice(kind.length + 1)) === true;
  });
}
