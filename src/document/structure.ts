/**
 * Checks a scope against its JSON Schema, and for what a schema cannot say: the version, and which keys the reader
 * skips.
 */
import { nearest } from '../base/suggest.js';
import { DSC_HINTS } from '../catalog/dsc-hints.js';
import { containerOf } from '../dsc/builtin-types.js';
import { DOCUMENT_SCHEMA } from '../dsc/preview-forms.js';
import { isFeature, needsVersion, supports, type DscVersion } from '../dsc/versions.js';
import { WINGET_SCHEMA } from '../dsc/winget-format.js';
import type { Finding } from '../findings/finding.js';
import { valueAt } from '../schema/certainty.js';
import { checkSchema } from '../schema/explain.js';
import { unknownKeyMessage, type SchemaProblem } from '../schema/problem.js';
import { hasMisspelt } from '../value/fields.js';
import { segmentsOf } from '../value/pointer.js';
import { get, type Value } from '../value/value.js';
import { DIALECTS } from './dialects/index.js';
import type { Instance, Scope } from './document.js';

const RULE = 'document-schema';

/** Adds to the scope's problems, and empties the type of each instance that has no valid one. */
export function checkStructure(scope: Scope, version: DscVersion): void {
  const { problems, dialect, source, pointer } = scope;
  if (dialect === 'dsc' && scope.role !== 'adapter') checkFeatures(scope, version);
  const { validate } = DIALECTS[dialect];
  const subject = scope.role === 'document' ? 'the document' : "the group's body";
  const found = checkSchema(validate, source, {
    pointer,
    rule: RULE,
    unknownKeyRule: 'unknown-key',
    subject,
    hints: DSC_HINTS,
  });
  if (found.length === 0) return;
  const explained = new Set(problems.map((problem) => problem.pointer));
  const instances = new Map(scope.instances.map((instance) => [instance.pointer, instance]));
  for (const problem of found) {
    const path = segmentsOf(problem.pointer.slice(pointer.length));
    const instance = path[0] === 'resources' ? instances.get(`${pointer}/resources/${path[1] ?? ''}`) : undefined;
    if (explained.has(problem.pointer) || !isChecked(scope, path)) continue;
    const finding =
      instance !== undefined && path.length === 3
        ? onInstanceKey(problem, instance, path, version)
        : elsewhere(problem, scope, path, version);
    if (finding !== undefined) problems.push(finding);
  }
}

/** Only dsc's own groups hold a whole document. Other owners may take any keys beside `resources`. */
function isChecked({ role, owner }: Scope, path: string[]): boolean {
  if (role === 'document' || owner === undefined) return true;
  return path[0] === 'resources' || (owner.isGroup !== true && containerOf(owner.type) !== undefined);
}

function checkFeatures(scope: Scope, version: DscVersion): void {
  const check = (holder: Scope | Instance, prefix: string): void => {
    for (const key in holder.source) {
      const feature = `${prefix}.${key}`;
      if (!isFeature(feature) || supports(version, feature)) continue;
      const message = needsVersion(`'${key}'`, feature, version);
      scope.problems.push({ rule: 'unsupported-feature', pointer: `${holder.pointer}/${key}`, onKey: true, message });
    }
  };
  check(scope, 'document');
  const old = !supports(version, 'instance.condition');
  for (const instance of scope.instances) {
    if (old) check(instance, 'instance');
    const { source, pointer } = instance;
    if (source.name !== undefined || supports(version, 'optionalName') || hasMisspelt(source, 'name')) continue;
    const message = "The instance has no 'name'. Give it one: only DSC 3.3 and later can do without.";
    scope.problems.push({ rule: RULE, pointer: `${pointer}/name`, message });
  }
}

function onInstanceKey(
  problem: SchemaProblem,
  instance: Instance,
  path: string[],
  version: DscVersion,
): Finding | undefined {
  const { scope, source } = instance;
  const key = path[2] ?? '';
  const value = get(source, key);
  if (key === 'type') return onType(problem, instance, version);
  if (key === 'resources' && scope.dialect === 'dsc') {
    const message =
      "dsc never runs instances that are listed directly on an instance. Indent 'resources' under 'properties'.";
    return { ...problem, rule: 'ignored-key', message };
  }
  if (key === 'condition' && scope.dialect === 'dsc' && typeof value === 'boolean') {
    const message = `A condition must be an expression, and dsc refuses a bare boolean. Write "[${String(value)}()]".`;
    return { ...problem, rule: 'condition-not-expression', message };
  }
  // The owner's scope evaluates an adapter's members, so that any of their values may be computed.
  if (scope.role === 'adapter' && problem.rule === RULE && isBracketed(value)) return undefined;
  return elsewhere(problem, scope, path, version);
}

function onType(problem: Finding, instance: Instance, version: DscVersion): Finding | undefined {
  const { type, scope } = instance;
  const lenient = scope.dialect === 'dsc' && (scope.role === 'adapter' || !supports(version, 'strictTypeNames'));
  if (lenient && /^[^/[]+\/[^/]+$/.test(type)) return undefined;
  instance.type = '';
  if (scope.role === 'adapter' && isBracketed(type)) return undefined;
  if (isBracketed(type)) return { ...problem, message: 'A type is never evaluated. Write the type name itself.' };
  const dot = type.includes('/') ? -1 : type.lastIndexOf('.');
  if (dot < 0 || type.length > 200) return problem;
  return { ...problem, message: `${problem.message} Did you mean '${type.slice(0, dot)}/${type.slice(dot + 1)}'?` };
}

function isBracketed(value: Value | undefined): boolean {
  return typeof value === 'string' && value.startsWith('[');
}

function elsewhere(problem: SchemaProblem, scope: Scope, path: string[], version: DscVersion): Finding | undefined {
  const key = path.at(-1) ?? '';
  const { program, ignoresUnknownKeys, effectiveKeys } = DIALECTS[scope.dialect];
  if (problem.rule === RULE) {
    const value = valueAt(scope.source, problem.pointer.slice(scope.pointer.length));
    if (value === '' && problem.isWrongType === true && !/^\d+$/.test(key)) {
      const message = `'${key}' is empty, so ${program} refuses the file. Give it content, or remove it.`;
      return { ...problem, onKey: true, message };
    }
    if (path.join() === 'properties,configurationVersion' && value !== undefined) {
      return { ...problem, message: "WinGet knows only the versions 0.1 and 0.2 of this format. Write '0.2.0'." };
    }
    if (scope.dialect === 'winget' && path.join() === '$schema' && typeof value === 'string') {
      const message = `WinGet refuses this $schema. Write '${WINGET_SCHEMA}', or, if dsc runs the file, set its dialect to 'dsc' in the settings.`;
      return { ...problem, rule: 'wrong-dialect', message };
    }
    const needsSchema =
      scope.dialect === 'dsc' && problem.missingKeys?.includes('$schema') === true && path.length <= 1;
    return needsSchema ? { ...problem, message: `${problem.message} The usual one is '${DOCUMENT_SCHEMA}'.` } : problem;
  }
  const underDirectives = path.at(-2) === 'directives' && path[0] !== 'parameters' && path[0] !== 'outputs';
  const skipped =
    ignoresUnknownKeys ||
    scope.role === 'adapter' ||
    underDirectives ||
    path[0] === 'functions' ||
    (path.length > 1 && !supports(version, 'unknownKeysRefused'));
  if (!skipped || path.join() === 'functions') return problem;
  const effective = effectiveKeys.split(/\s+/);
  const typo =
    problem.meant ??
    nearest(
      key,
      effective.filter((name) => name.length > 'name'.length),
    );
  const meant = underDirectives || /securityContext/i.test(key) || effective.includes(key) || typo !== undefined;
  // An adapter is free to read keys of its own on its members.
  if (!meant && scope.role === 'adapter') return undefined;
  const effect = `so ${program} silently ignores it`;
  const message = problem.unknownKey ? unknownKeyMessage(problem.unknownKey, effect) : problem.message;
  return { ...problem, rule: 'ignored-key', message, level: meant ? undefined : 'warning' };
}
