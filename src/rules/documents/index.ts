import type { Rule } from '../rule.js';
import { dependencyOrder } from './dependency-order.js';
import { dscDefect } from './dsc-defect.js';
import { externalReference } from './external-reference.js';
import { groupSchema } from './group-schema.js';
import { ignoredKey } from './ignored-key.js';
import { invalidParameterDefinition } from './invalid-parameter-definition.js';
import { invalidSecurityContext } from './invalid-security-context.js';
import { invalidVersionRequirement } from './invalid-version-requirement.js';
import { misplacedTreatAsArray } from './misplaced-treat-as-array.js';
import { missingParameter } from './missing-parameter.js';
import { noUnusedParameters } from './no-unused-parameters.js';
import { noUnusedVariables } from './no-unused-variables.js';
import { preferSecureType } from './prefer-secure-type.js';
import { previewFormRule } from './preview-form.js';
import { RAISED_RULES } from './raised.js';
import { referenceToSkipped } from './reference-to-skipped.js';
import { referenceWithoutDependsOn } from './reference-without-depends-on.js';
import { secureParameterDefault } from './secure-parameter-default.js';
import { unevaluatedExpression } from './unevaluated-expression.js';
import { unexpandedConfigRoot } from './unexpanded-config-root.js';
import type { DocumentRule } from './visit.js';
import { wrongDialect } from './wrong-dialect.js';

/** Each runs once on every scope. The rules about unused names come last, as others may excuse a name. */
export const SCOPE_RULES: readonly DocumentRule[] = [
  ignoredKey,
  previewFormRule,
  groupSchema,
  invalidVersionRequirement,
  invalidSecurityContext,
  unevaluatedExpression,
  dependencyOrder,
  referenceWithoutDependsOn,
  referenceToSkipped,
  dscDefect,
  wrongDialect,
  misplacedTreatAsArray,
  unexpandedConfigRoot,
  missingParameter,
  invalidParameterDefinition,
  secureParameterDefault,
  preferSecureType,
  noUnusedParameters,
  noUnusedVariables,
];

export const DOCUMENT_RULES: readonly Rule[] = [
  ...RAISED_RULES,
  externalReference,
  ...SCOPE_RULES.map(({ id, level, summary, help }) => ({ id, level, summary, help })),
];
