import type { Rule } from '../rule.js';
import { rule as deprecatedResource } from './deprecated-resource.js';
import { rule as existFalseUnsupported } from './exist-false-unsupported.js';
import { rule as misspeltProperty } from './misspelt-property.js';
import { rule as propertySchemaMismatch } from './property-schema-mismatch.js';
import { rule as resourceNotShipped } from './resource-not-shipped.js';
import { rule as unknownResourceType } from './unknown-resource-type.js';
import { rule as unmetRequireVersion } from './unmet-require-version.js';

export const PROPERTY_RULES: readonly Rule[] = [
  propertySchemaMismatch,
  misspeltProperty,
  unknownResourceType,
  resourceNotShipped,
  unmetRequireVersion,
  existFalseUnsupported,
  deprecatedResource,
  {
    id: 'schema-too-costly',
    level: 'warning',
    summary: "A resource's schema took too long to apply, so an instance's properties were not checked.",
    help: 'Look in the schema for a pattern with nested repeats, such as (a+)+, or for references that loop.',
  },
  {
    id: 'invalid-snapshot',
    level: 'error',
    summary: 'The snapshot of resource schemas has a mistake, or a format that this release cannot read.',
    help: "None of it is used. Write it again with 'dsc-gate schemas'.",
  },
];
