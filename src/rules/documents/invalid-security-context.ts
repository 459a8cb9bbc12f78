import type { Instance, Scope } from '../../document/document.js';
import { asSecurityContext } from '../../dsc/security-context.js';
import { needsVersion, supports } from '../../dsc/versions.js';
import { textAt } from '../../value/fields.js';
import { get } from '../../value/value.js';
import type { DocumentRule, Visit } from './visit.js';

export const invalidSecurityContext: DocumentRule = {
  id: 'invalid-security-context',
  level: 'error',
  summary: 'A demand for a security context is contradicted, or has a value that WinGet ignores.',
  help: 'Demand one of current, elevated and restricted, in one place. No run can be both elevated and restricted.',
  check(visit) {
    const { scope } = visit;
    if (scope.role === 'adapter') return;
    if (scope.dialect === 'dsc') checkDsc(visit, scope);
    for (const instance of scope.instances) {
      if (instance.source.metadata === undefined && instance.securityContext === undefined) continue;
      (scope.dialect === 'dsc' ? checkDsc : checkWinget)(visit, instance);
    }
  },
};

function checkDsc(visit: Visit, holder: Scope | Instance): void {
  const { source, pointer, securityContext } = holder;
  const { scope, request } = visit;
  const rule = invalidSecurityContext.id;
  const old = asSecurityContext(textAt(get(source.metadata, 'Microsoft.DSC'), 'securityContext'));
  const oldAt = `${pointer}/metadata/Microsoft.DSC/securityContext`;
  const both = new Set([securityContext, scope.securityContext]);
  if (old !== undefined && securityContext !== undefined && old !== securityContext) {
    const message = `This is '${old}' while 'directives' says '${securityContext}', which dsc refuses. Keep only the directive.`;
    visit.report({ rule, pointer: oldAt, message });
  } else if (old !== undefined && holder !== scope && !supports(request.version, 'instanceMetadata')) {
    const message = needsVersion('A security context on an instance', 'instanceMetadata', request.version);
    visit.report({ rule: 'unsupported-feature', pointer: oldAt, message });
  } else if (both.has('elevated') && both.has('restricted')) {
    const message = `The document demands '${scope.securityContext ?? ''}', so this demand can never be met. Move the instance to another document.`;
    visit.report({ rule, pointer: old === undefined ? `${pointer}/directives/securityContext` : oldAt, message });
  } else if (old !== undefined && supports(request.version, 'metadataSecurityContextDeprecated')) {
    const message = "dsc warns that this place for 'securityContext' is deprecated. Put it under 'directives'.";
    visit.report({ rule: 'deprecated-form', pointer: oldAt, onKey: true, message });
  }
}

function checkWinget(visit: Visit, { source, pointer, securityContext }: Instance): void {
  const nested = get(get(source.metadata, 'winget'), 'securityContext');
  if (securityContext !== undefined || (nested ?? get(source.metadata, 'securityContext')) == null) return;
  const message = "WinGet ignores this value, and does not elevate. Write 'current', 'restricted' or 'elevated'.";
  const at = `${pointer}/metadata${nested == null ? '' : '/winget'}/securityContext`;
  visit.report({ rule: invalidSecurityContext.id, pointer: at, message });
}
