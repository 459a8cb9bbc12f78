import type { Rule } from '../rule.js';
import { rule as adapterKindNotStated } from './adapter-kind-not-stated.js';
import { rule as duplicateManifest } from './duplicate-manifest.js';
import { SCHEMA_RULES } from './embedded-schema.js';
import { rule as untaggedYamlSchema } from './file-form.js';
import { rule as invalidManifestCondition } from './invalid-manifest-condition.js';
import { rule as kindMethodMismatch } from './kind-method-mismatch.js';
import { rule as missingInstanceSchema } from './missing-instance-schema.js';
import { rule as missingResourceFile } from './missing-resource-file.js';
import { rule as outdatedManifest } from './outdated-manifest.js';
import { rule as unconnectedCommand } from './unconnected-command.js';
import { rule as unconventionalManifest } from './unconventional-manifest.js';

/** The loader raises these. */
const LOADER_RULES: readonly Rule[] = [
  {
    id: 'invalid-manifest',
    level: 'error',
    summary: 'A manifest lacks a required key, or has a value of the wrong form.',
    help: 'dsc skips the file without a word, and later says only that the type was not found. Fix the value as the message says.',
  },
  {
    id: 'unknown-manifest-key',
    level: 'error',
    summary: 'A manifest has a key that stops dsc from loading it.',
    help: "Fix or remove the key. Data of your own belongs under 'metadata'.",
  },
  {
    id: 'ignored-manifest-key',
    level: 'error',
    summary: 'A key inside a manifest is one that dsc silently ignores.',
    help: 'What it was meant to do does not happen. Fix or remove it. It is a warning unless it is nearly a real key.',
  },
  {
    id: 'invalid-manifest-type',
    level: 'error',
    summary: "A manifest's type name is malformed.",
    help: 'Write Owner/Name or Owner.Area/Name, each part of letters, digits and underscores.',
  },
  {
    id: 'invalid-manifest-version',
    level: 'error',
    summary: "A manifest's version is not a semantic version.",
    help: 'Write three numbers, such as 1.0.0. dsc refuses two and four.',
  },
  {
    id: 'invalid-manifest-argument',
    level: 'error',
    summary: "An item of a command's 'args' has a form that this command does not take.",
    help: 'Use a string, or one of the objects that the message lists.',
  },
];

export const MANIFEST_RULES: readonly Rule[] = [
  ...LOADER_RULES,
  invalidManifestCondition,
  kindMethodMismatch,
  missingInstanceSchema,
  adapterKindNotStated,
  unconnectedCommand,
  ...SCHEMA_RULES,
  untaggedYamlSchema,
  duplicateManifest,
  unconventionalManifest,
  outdatedManifest,
  missingResourceFile,
];
