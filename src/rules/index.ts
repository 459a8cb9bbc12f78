/** The list of all rules. */
import type { RuleId } from '../findings/rule-ids.js';
import { circularDependency } from './documents/circular-dependency.js';
import { conditionNotExpression } from './documents/condition-not-expression.js';
import { dependencyOrder } from './documents/dependency-order.js';
import { deprecatedForm } from './documents/deprecated-form.js';
import { documentSchema } from './documents/document-schema.js';
import { dscDefect } from './documents/dsc-defect.js';
import { duplicateResource } from './documents/duplicate-resource.js';
import { externalReference } from './documents/external-reference.js';
import { groupSchema } from './documents/group-schema.js';
import { ignoredKey } from './documents/ignored-key.js';
import { includeCycle } from './documents/include-cycle.js';
import { invalidDependency } from './documents/invalid-dependency.js';
import { invalidFunction } from './documents/invalid-function.js';
import { invalidInclude } from './documents/invalid-include.js';
import { invalidParameterDefinition } from './documents/invalid-parameter-definition.js';
import { invalidParameterValue } from './documents/invalid-parameter-value.js';
import { invalidParametersFile } from './documents/invalid-parameters-file.js';
import { invalidResultType } from './documents/invalid-result-type.js';
import { invalidSecurityContext } from './documents/invalid-security-context.js';
import { invalidVersionRequirement } from './documents/invalid-version-requirement.js';
import { misplacedTreatAsArray } from './documents/misplaced-treat-as-array.js';
import { missingInclude } from './documents/missing-include.js';
import { missingParameter } from './documents/missing-parameter.js';
import { noUnusedParameters } from './documents/no-unused-parameters.js';
import { noUnusedVariables } from './documents/no-unused-variables.js';
import { preferSecureType } from './documents/prefer-secure-type.js';
import { previewFormRule } from './documents/preview-form.js';
import { referenceToSkipped } from './documents/reference-to-skipped.js';
import { referenceWithoutDependsOn } from './documents/reference-without-depends-on.js';
import { secureParameterDefault } from './documents/secure-parameter-default.js';
import { uncheckedInclude } from './documents/unchecked-include.js';
import { undeclaredParameter } from './documents/undeclared-parameter.js';
import { undefinedParameter } from './documents/undefined-parameter.js';
import { undefinedVariable } from './documents/undefined-variable.js';
import { unevaluatedExpression } from './documents/unevaluated-expression.js';
import { unexpandedConfigRoot } from './documents/unexpanded-config-root.js';
import { unknownKey } from './documents/unknown-key.js';
import { unresolvedDependency } from './documents/unresolved-dependency.js';
import { unsupportedFeature } from './documents/unsupported-feature.js';
import { wrongDialect } from './documents/wrong-dialect.js';
import { dscCrash } from './expressions/dsc-crash.js';
import { emptyString } from './expressions/empty-string.js';
import { ignoredFormat } from './expressions/ignored-format.js';
import { invalidAccessor } from './expressions/invalid-accessor.js';
import { invalidArgumentCount } from './expressions/invalid-argument-count.js';
import { invalidArgumentType } from './expressions/invalid-argument-type.js';
import { invalidArgumentValue } from './expressions/invalid-argument-value.js';
import { invalidArrayItem } from './expressions/invalid-array-item.js';
import { invalidExpression } from './expressions/invalid-expression.js';
import { invalidFunctionResult } from './expressions/invalid-function-result.js';
import { invalidLambda } from './expressions/invalid-lambda.js';
import { misplacedFunction } from './expressions/misplaced-function.js';
import { missingEnvvar } from './expressions/missing-envvar.js';
import { nestedArray } from './expressions/nested-array.js';
import { referenceActualState } from './expressions/reference-actual-state.js';
import { secureAccessor } from './expressions/secure-accessor.js';
import { unknownFunction } from './expressions/unknown-function.js';
import { drift } from './files/drift.js';
import { duplicateKey } from './files/duplicate-key.js';
import { fileEncoding } from './files/file-encoding.js';
import { invalidIgnore } from './files/invalid-ignore.js';
import { invalidSettings } from './files/invalid-settings.js';
import { limitExceeded } from './files/limit-exceeded.js';
import { mergeKey } from './files/merge-key.js';
import { missingDocument } from './files/missing-document.js';
import { nothingChecked } from './files/nothing-checked.js';
import { runRefused } from './files/run-refused.js';
import { syntax } from './files/syntax.js';
import { undeclaredOptionParameter } from './files/undeclared-option-parameter.js';
import { unreadableFile } from './files/unreadable-file.js';
import { yamlTag } from './files/yaml-tag.js';
import { adapterKindNotStated } from './manifests/adapter-kind-not-stated.js';
import { duplicateManifest } from './manifests/duplicate-manifest.js';
import { ignoredManifestKey } from './manifests/ignored-manifest-key.js';
import { invalidManifestArgument } from './manifests/invalid-manifest-argument.js';
import { invalidManifestCondition } from './manifests/invalid-manifest-condition.js';
import { invalidManifestType } from './manifests/invalid-manifest-type.js';
import { invalidManifestVersion } from './manifests/invalid-manifest-version.js';
import { invalidManifest } from './manifests/invalid-manifest.js';
import { invalidResourceSchema } from './manifests/invalid-resource-schema.js';
import { invalidSchemaDefault } from './manifests/invalid-schema-default.js';
import { kindMethodMismatch } from './manifests/kind-method-mismatch.js';
import { missingInstanceSchema } from './manifests/missing-instance-schema.js';
import { missingResourceFile } from './manifests/missing-resource-file.js';
import { outdatedManifest } from './manifests/outdated-manifest.js';
import { remoteSchemaReference } from './manifests/remote-schema-reference.js';
import { unconnectedCommand } from './manifests/unconnected-command.js';
import { unconventionalManifest } from './manifests/unconventional-manifest.js';
import { unknownManifestKey } from './manifests/unknown-manifest-key.js';
import { untaggedYamlSchema } from './manifests/untagged-yaml-schema.js';
import { conflictingInstances } from './properties/conflicting-instances.js';
import { deprecatedResource } from './properties/deprecated-resource.js';
import { wrongAdapter } from './properties/wrong-adapter.js';
import { existFalseUnsupported } from './properties/exist-false-unsupported.js';
import { invalidSnapshot } from './properties/invalid-snapshot.js';
import { comparedWhenAbsent } from './properties/compared-when-absent.js';
import { invalidRegistryHive } from './properties/invalid-registry-hive.js';
import { invalidScript } from './properties/invalid-script.js';
import { literalSecret } from './properties/literal-secret.js';
import { untestedSetScript } from './properties/untested-set-script.js';
import { misspeltProperty } from './properties/misspelt-property.js';
import { propertySchemaMismatch } from './properties/property-schema-mismatch.js';
import { resourceNotShipped } from './properties/resource-not-shipped.js';
import { schemaTooCostly } from './properties/schema-too-costly.js';
import { unknownResourceType } from './properties/unknown-resource-type.js';
import { unmetRequireVersion } from './properties/unmet-require-version.js';
import type { Rule } from './rule.js';
import { missingReport } from './reports/missing-report.js';
import { unreadableReport } from './reports/unreadable-report.js';
import { untestedReport } from './reports/untested-report.js';
import { assertionFailed } from './runs/assertion-failed.js';
import { blockedInstance } from './runs/blocked-instance.js';
import { cannotEnforce } from './runs/cannot-enforce.js';
import { interrupted } from './runs/interrupted.js';
import { missingResource } from './runs/missing-resource.js';
import { missingSecret } from './runs/missing-secret.js';
import { notConverged } from './runs/not-converged.js';
import { planMismatch } from './runs/plan-mismatch.js';
import { resourceFailed } from './runs/resource-failed.js';
import { secretUnconfirmed } from './runs/secret-unconfirmed.js';
import { unmetSecurityContext } from './runs/unmet-security-context.js';

/** The rules by subject. A subject is a folder here and a page of the manual. */
export const RULE_FAMILIES = {
  files: [
    syntax,
    duplicateKey,
    mergeKey,
    yamlTag,
    fileEncoding,
    unreadableFile,
    limitExceeded,
    invalidSettings,
    invalidIgnore,
    undeclaredOptionParameter,
    missingDocument,
    nothingChecked,
    runRefused,
    drift,
  ],
  documents: [
    documentSchema,
    unknownKey,
    unsupportedFeature,
    deprecatedForm,
    conditionNotExpression,
    invalidResultType,
    invalidFunction,
    undefinedParameter,
    undefinedVariable,
    invalidParameterValue,
    invalidParametersFile,
    undeclaredParameter,
    duplicateResource,
    invalidDependency,
    unresolvedDependency,
    circularDependency,
    invalidInclude,
    missingInclude,
    includeCycle,
    uncheckedInclude,
    externalReference,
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
  ],
  expressions: [
    invalidExpression,
    emptyString,
    unknownFunction,
    misplacedFunction,
    invalidArgumentCount,
    invalidArgumentType,
    invalidArgumentValue,
    invalidAccessor,
    invalidLambda,
    invalidFunctionResult,
    invalidArrayItem,
    nestedArray,
    missingEnvvar,
    ignoredFormat,
    referenceActualState,
    secureAccessor,
    dscCrash,
  ],
  properties: [
    propertySchemaMismatch,
    misspeltProperty,
    unknownResourceType,
    resourceNotShipped,
    unmetRequireVersion,
    existFalseUnsupported,
    invalidScript,
    invalidRegistryHive,
    literalSecret,
    untestedSetScript,
    comparedWhenAbsent,
    conflictingInstances,
    deprecatedResource,
    wrongAdapter,
    schemaTooCostly,
    invalidSnapshot,
  ],
  manifests: [
    invalidManifest,
    unknownManifestKey,
    ignoredManifestKey,
    invalidManifestType,
    invalidManifestVersion,
    invalidManifestArgument,
    invalidManifestCondition,
    kindMethodMismatch,
    missingInstanceSchema,
    adapterKindNotStated,
    unconnectedCommand,
    invalidResourceSchema,
    invalidSchemaDefault,
    remoteSchemaReference,
    untaggedYamlSchema,
    duplicateManifest,
    unconventionalManifest,
    outdatedManifest,
    missingResourceFile,
  ],
  runs: [
    resourceFailed,
    missingResource,
    missingSecret,
    blockedInstance,
    unmetSecurityContext,
    cannotEnforce,
    planMismatch,
    assertionFailed,
    notConverged,
    secretUnconfirmed,
    interrupted,
  ],
  reports: [unreadableReport, missingReport, untestedReport],
} satisfies Record<string, Rule[]>;

export const RULES: readonly Rule[] = Object.values(RULE_FAMILIES).flat();

const BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

export function ruleOf(id: RuleId): Rule {
  const rule = BY_ID.get(id);
  if (rule === undefined) throw new Error(`A finding names the unregistered rule '${id}'.`);
  return rule;
}
