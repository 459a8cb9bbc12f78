import { objectAt } from '../../value/fields.js';
import { memberNamed } from '../../document/dialects/winget-units.js';
import { processorOf } from '../../document/dialects/winget.js';
import type { Instance } from '../../document/document.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { WINGET_SCHEMA } from '../../dsc/winget-format.js';
import { get, type Value } from '../../value/value.js';
import { search } from '../../value/search.js';
import type { Rule, RuleContext, ScopeSubject } from '../rule.js';
import { checkUnits } from './winget-units.js';

const PROCESSORS = ['dscv3', 'pwsh'];

export const wrongDialect: Rule = {
  id: 'wrong-dialect',
  level: 'error',
  summary: 'A document uses a form that the program which reads it, WinGet or dsc, does not have.',
  help: 'WinGet has no expressions, parameters or variables. If the other program reads the file, set its dialect in the settings.',
  checkScope(evaluated, context) {
    const { dialect, owner, file, source } = evaluated.scope;
    if (dialect !== 'dsc') for (const instance of evaluated.scope.instances) checkModule(instance, context);
    if (dialect === 'winget') checkWinget(evaluated, context);
    else if (dialect === 'winget-0.2') checkUnits(evaluated.scope, context);
    else if (
      owner === undefined &&
      /\.winget$/i.test(file.path) &&
      typeof source.$schema === 'string' &&
      source.$schema !== WINGET_SCHEMA
    ) {
      const message = `WinGet refuses this $schema, so only dsc can run the file. For WinGet, write '${WINGET_SCHEMA}'.`;
      context.report({ pointer: '/$schema', message, level: 'warning' });
    }
  },
};

function checkWinget(evaluated: ScopeSubject, context: RuleContext): void {
  const { source, owner, instances } = evaluated.scope;
  const declares = ['parameters', 'variables'].filter((key) => Object.keys(objectAt(source, key) ?? {}).length > 0);
  if (owner === undefined) {
    for (const key of declares) {
      const message = `WinGet fails on a document that has ${key}, and evaluates no expressions. Write the values in place.`;
      context.report({ pointer: `/${key}`, onKey: true, message });
    }
    if (!PROCESSORS.includes(processorOf(source) ?? 'pwsh')) {
      const message = "WinGet does not know this processor. Write 'dscv3'.";
      context.report({ pointer: '/metadata/winget/processor/identifier', message });
    }
  }
  for (const instance of instances) {
    const { pointer, properties, source, securityContext } = instance;
    if (securityContext === undefined && get(get(source.metadata, 'Microsoft.DSC'), 'securityContext') === 'elevated') {
      const message = "WinGet does not read this, and does not elevate. Put 'securityContext' under 'metadata.winget'.";
      context.report({ pointer: `${pointer}/metadata/Microsoft.DSC/securityContext`, onKey: true, message });
    }
    // An assertion gives one result, as other resources do.
    if (
      (containerOf(instance.type) ?? 'assertion') !== 'assertion' &&
      instance.isGroup !== true &&
      instance.scope.role !== 'adapter'
    ) {
      const message = `WinGet fails on '${instance.type}', because it cannot read a list of results. List the instances in this file's own 'resources'.`;
      context.report({ pointer: `${pointer}/type`, message });
    }
    if (declares.length > 0 || evaluated.containers.has(instance)) continue;
    for (const hit of search(properties, isDscExpression)) {
      const message = 'WinGet evaluates no expressions, so the resource gets this as text. Write the value itself.';
      context.report({ pointer: `${pointer}/properties${hit.pointer}`, message });
    }
  }
}

/** WinGet compares a `module` beside the type with the type's own module, letter case included. */
function checkModule({ source, pointer, type, scope }: Instance, context: RuleContext): void {
  const holder = scope.dialect === 'winget' ? 'metadata' : 'directives';
  const module = memberNamed(source[holder], 'module');
  const [own, resource] = type.split('/');
  if (typeof module !== 'string' || resource === undefined || module === own || scope.role === 'adapter') return;
  const message = `WinGet refuses a 'module' that differs from the one in '${type}'. Remove it, or make the two the same.`;
  context.report({ rule: 'document-schema', pointer: `${pointer}/${holder}/module`, message });
}

/** Scripts start with brackets too, as in [bool](…), so only dsc's everyday functions count. */
function isDscExpression(value: Value): boolean {
  return (
    typeof value === 'string' &&
    /^\[(parameters|variables|envvar|concat|format|path|reference|secret)\(.*\]\s*$/s.test(value)
  );
}
