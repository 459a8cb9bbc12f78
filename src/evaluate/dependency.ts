/** Resolves one item of `dependsOn`, in either dialect. */
import { DIALECTS } from '../document/dialects/index.js';
import type { Scope } from '../document/document.js';
import type { Evaluated } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { addProblems } from '../findings/add-problems.js';
import type { Span } from '../findings/finding.js';
import { typeOf } from '../value/value.js';
import type { ExpandedInstance } from './expanded-instance.js';
import type { InstanceIndex, Unresolved } from './instance-index.js';

/** The usual form of a dependency, which means the same in every release. Matching it spares an evaluation. */
const LITERAL_ID = /^\[resourceId\('([\w.]+\/\w+)', ?'([^':/]+)'\)\]$/;
/** PowerShell DSC's form of a dependency, `[Type]Name`, which dsc does not accept. */
const BRACKETED_TYPE = /^\[[\w./]+\](.+)$/;

/** The span of a whole expression, less its brackets. */
export function callSpan(text: string): Span | undefined {
  const [start, end] = [text.indexOf('['), text.trimEnd().length - 1];
  return text.trimStart().startsWith('[') && text[end] === ']' ? [start + 1, end] : undefined;
}

export function addDependency(
  expanded: ExpandedInstance,
  item: number,
  index: InstanceIndex,
  findings: Unresolved[],
): void {
  const { scope, pointer, dependsOn } = expanded.instance;
  const text = dependsOn[item];
  if (text === undefined) return;
  const { hasExpressions, identifiesByName, program } = DIALECTS[scope.dialect];
  const literal = hasExpressions ? LITERAL_ID.exec(text) : null;
  const plain = literal && index.find({ type: literal[1], name: literal[2] ?? '' }, 'dependsOn');
  if (plain && isNamedAsWritten(plain, literal[2])) {
    link(expanded, plain, item);
    return;
  }

  const isText = !hasExpressions || BRACKETED_TYPE.test(text);
  const id: Evaluated = isText ? { value: text, problems: [] } : evaluate(text, expanded.context);
  const wanted = typeof id.value === 'string' ? index.targetOf(id.value) : undefined;
  const target = wanted && index.find(wanted, 'dependsOn');
  const location = { file: scope.file.path, pointer: `${pointer}/dependsOn/${item}`, span: callSpan(text) };
  addProblems(findings, id.problems, location.file, location.pointer);
  if (target !== undefined) {
    link(expanded, target, item);
    if (identifiesByName || isNamedAsWritten(target, wanted?.name)) return;
    const message =
      'dsc compares a dependency with names as they are written, and this instance has an expression as its name. Give it a fixed name.';
    findings.push({ rule: 'unresolved-dependency', ...location, message, dscOnly: 'defect' });
  } else if (identifiesByName && /^\s*\[\s*resourceId\(/.test(text)) {
    const name = /,\s*('[^']*')\s*\)/.exec(text)?.[1];
    const message = `${program} has no expressions, and takes this for a name. Write the instance's bare name${name === undefined ? '' : `, ${name}`}.`;
    findings.push({ rule: 'invalid-dependency', ...location, message });
  } else if (wanted !== undefined) {
    const finding = index.explain(wanted, 'dependsOn');
    if (finding !== undefined) findings.push({ ...finding, ...location, defaultOf: id.defaultOf ?? finding.defaultOf });
  } else if (
    id.problems.length === 0 &&
    (typeof id.value === 'string' || (typeOf(id.value) ?? 'string') !== 'string')
  ) {
    findings.push({ ...location, ...notAnId(expanded, text, index) });
  }
}

function link(expanded: ExpandedInstance, target: ExpandedInstance, item: number): void {
  expanded.dependsOn.push(target);
  expanded.declared.push({ target, item });
}

function isNamedAsWritten({ instance }: ExpandedInstance, name: string | undefined): boolean {
  return name === instance.name || instance.copy !== undefined || instance.scope.role === 'adapter';
}

const loops = new WeakMap<Scope, Set<string>>();

function loopNames(scope: Scope): Set<string> {
  const names = loops.get(scope) ?? new Set(scope.instances.flatMap(({ copy }) => copy?.name ?? []));
  loops.set(scope, names);
  return names;
}

function notAnId(
  expanded: ExpandedInstance,
  text: string,
  index: InstanceIndex,
): Pick<Unresolved, 'rule' | 'message' | 'level'> {
  const name = BRACKETED_TYPE.exec(text)?.[1] ?? text;
  const meant = index.named(name);
  if (meant === undefined && loopNames(expanded.instance.scope).has(name)) {
    const message = `dsc cannot depend on a loop by its name. List this instance after the loop, and name each copy with resourceId().`;
    return { rule: 'invalid-dependency', message };
  }
  const form =
    meant === undefined ? "'Owner/Name', 'instance name'" : `'${meant.instance.type}', '${name.replaceAll("'", "''")}'`;
  const message = `This is not the id of an instance, which dsc needs here. Write ${JSON.stringify(`[resourceId(${form})]`)}.`;
  // dsc does not read the dependencies of an adapter's members, which work if they are listed in order.
  const harmless =
    expanded.instance.scope.role === 'adapter' && name === text && (meant?.index ?? Infinity) < expanded.index;
  if (meant !== undefined) expanded.dependsOn.push(meant);
  return { rule: 'invalid-dependency', message, level: harmless ? 'warning' : undefined };
}
