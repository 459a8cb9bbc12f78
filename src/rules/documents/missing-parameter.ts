import { nearest } from '../../base/suggest.js';
import type { Instance, Scope, Supplied } from '../../document/document.js';
import type { Finding } from '../../findings/finding.js';
import { hasMisspelt, objectAt } from '../../value/fields.js';
import type { DocumentRule } from './visit.js';

/** With more undeclared names than this, none is taken for a typo. */
const SLIPS = 25;

export const missingParameter: DocumentRule = {
  id: 'missing-parameter',
  level: 'error',
  summary: 'A parameter that is used has no value and no default.',
  help: 'Supply a value, pass one from the include, or give it a default. In validate, the parameters of the outermost document need none.',
  dialect: 'dsc',
  check(visit) {
    const { scope, usage, request } = visit;
    const isGroup = scope.role === 'group';
    if (!isGroup && (scope.owner !== undefined || request.mode === 'validate')) return;
    for (const [name, { pointer }] of scope.parameters) {
      if (!usage.valueless.has(name) || hasMisspeltDefault(scope, name)) continue;
      const message = isGroup
        ? `Parameter '${name}' has no default, and nothing can pass a value into a group. Give it a defaultValue.`
        : `Parameter '${name}' has no value and no default. Supply it with parameters or parameters-file.`;
      visit.report({ rule: this.id, pointer, onKey: true, message });
    }
  },
};

function hasMisspeltDefault({ source }: Scope, name: string): boolean {
  const definition = objectAt(source.parameters, name) ?? {};
  return definition.default !== undefined || hasMisspelt(definition, 'defaultValue');
}

/** An included document's parameters come from the include alone, so that is what is wrong. */
export function parametersNotPassed(
  include: Instance,
  included: Scope,
  valueless: ReadonlySet<string>,
  passed: ReadonlyMap<string, Supplied> | undefined,
): Finding[] {
  const undeclared = [...(passed?.keys() ?? [])].filter((name) => !included.parameters.has(name)).slice(0, SLIPS);
  const document = included.pointer === '' ? `'${included.file.path}'` : 'The included document';
  return [...valueless]
    .filter((name) => nearest(name, undeclared) === undefined && !hasMisspeltDefault(included, name))
    .map((name) => ({
      rule: missingParameter.id,
      pointer: `${include.pointer}/properties/${included.pointer === '' ? 'configurationFile' : 'configurationContent'}`,
      message: `${document} needs a value for parameter '${name}'. Pass it in parametersFile or parametersContent, as nothing is inherited.`,
    }));
}
