import { contextIn } from '../../document/dialects/winget.js';
import type { Instance, Scope } from '../../document/document.js';
import { asSecurityContext } from '../../dsc/security-context.js';
import { needsVersion, supports } from '../../dsc/versions.js';
import { valueAt } from '../../schema/certainty.js';
import { textAt } from '../../value/fields.js';
import { get } from '../../value/value.js';
import type { Rule, RuleContext, ScopeSubject } from '../rule.js';

const WINGET_HOLDERS = { winget: ['/metadata/winget', '/metadata'], 'winget-0.2': ['/directives'] };

export const invalidSecurityContext: Rule = {
  id: 'invalid-security-context',
  level: 'error',
  summary: 'A required security context is contradicted, or has a value that WinGet ignores.',
  help: 'Require one of current, elevated and restricted, in one place. No run can be both elevated and restricted.',
  checkScope(evaluated, context) {
    const { scope } = evaluated;
    if (scope.role === 'adapter') return;
    if (scope.dialect === 'dsc') checkDsc(evaluated, context, scope);
    else if (scope.owner === undefined) checkWinget(context, scope, ['/metadata/winget']);
    for (const instance of scope.instances) {
      if (scope.dialect !== 'dsc') checkWinget(context, instance, WINGET_HOLDERS[scope.dialect]);
      else if (instance.source.metadata !== undefined || instance.securityContext !== undefined) {
        checkDsc(evaluated, context, instance);
      }
    }
  },
};

function checkDsc(evaluated: ScopeSubject, context: RuleContext, holder: Scope | Instance): void {
  const { source, pointer, securityContext } = holder;
  const { scope } = evaluated;
  const old = asSecurityContext(textAt(get(source.metadata, 'Microsoft.DSC'), 'securityContext'));
  const oldAt = `${pointer}/metadata/Microsoft.DSC/securityContext`;
  const both = new Set([securityContext, scope.securityContext]);
  if (old !== undefined && securityContext !== undefined && old !== securityContext) {
    const message = `This is '${old}' while 'directives' says '${securityContext}', which dsc refuses. Keep only the directive.`;
    context.report({ pointer: oldAt, message });
  } else if (old !== undefined && holder !== scope && !supports(context.version, 'instanceMetadata')) {
    const message = needsVersion('A security context on an instance', 'instanceMetadata', context.version);
    context.report({ rule: 'unsupported-feature', pointer: oldAt, message });
  } else if (both.has('elevated') && both.has('restricted')) {
    const message = `The document requires '${scope.securityContext ?? ''}', so this requirement can never be met. Move the instance to another document.`;
    context.report({ pointer: old === undefined ? `${pointer}/directives/securityContext` : oldAt, message });
  } else if (old !== undefined && supports(context.version, 'metadataSecurityContextDeprecated')) {
    const message = "dsc warns that this place for 'securityContext' is deprecated. Put it under 'directives'.";
    context.report({ rule: 'deprecated-form', pointer: oldAt, onKey: true, message });
  }
}

/** `holders` are the pointers, from the document or instance, of the objects that WinGet reads a context in. */
function checkWinget(context: RuleContext, { source, pointer }: Scope | Instance, holders: string[]): void {
  const written = holders.filter((holder) => get(valueAt(source, holder), 'securityContext') !== undefined);
  const holder = written.find((one) => contextIn(valueAt(source, one)) !== undefined) ?? written[0];
  if (holder === undefined) return;
  const required = contextIn(valueAt(source, holder));
  const at = `${pointer}${holder}/securityContext`;
  if (required === 'restricted') {
    context.report({
      pointer: at,
      message: "WinGet fails on 'restricted', which it does not support. Write 'current'.",
    });
  } else if (required === undefined) {
    const message = "WinGet ignores this value, and does not elevate. Write 'current' or 'elevated'.";
    context.report({
      pointer: at,
      message,
      level: get(valueAt(source, holder), 'securityContext') === '' ? 'warning' : undefined,
    });
  }
}
