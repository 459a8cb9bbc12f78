import type { SensitiveValues } from '../secrets/sensitive.js';
import type { SourceFile } from '../syntax/source-file.js';
import { segmentsOf } from '../value/pointer.js';
import { search } from '../value/search.js';
import { isObject, type Value, type ValueObject } from '../value/value.js';
import { recordDefaults } from './parameters.js';

/**
 * Finds the defaults of secure parameters by their shape, wherever they stand. A typo in a section's name or a group's
 * type keeps them out of the model, and the finding about that typo may quote the lines around it.
 */
export function recordStraySecrets(file: SourceFile, sensitive: SensitiveValues): void {
  if (!/secure/i.test(file.text)) return;
  for (const { pointer, value } of search(file.value, isSecureWithDefault)) {
    recordDefaults(segmentsOf(pointer).at(-1) ?? '', value as ValueObject, sensitive);
  }
}

function isSecureWithDefault(value: Value): boolean {
  if (!isObject(value) || typeof value.type !== 'string' || !/^secure(string|object)$/i.test(value.type)) return false;
  return Object.keys(value).some((key) => /^default/i.test(key));
}
