/** What the dialects of DSC v3 share: instances are listed under `resources`, and have the same keys. */
import { arrayAt } from '../../value/fields.js';
import type { Pointer } from '../../value/pointer.js';
import { isObject, type ValueObject } from '../../value/value.js';
import type { Instance, Scope } from '../document.js';

export const EFFECTIVE_KEYS = `name type properties dependsOn condition copy directives requireVersion apiVersion metadata
  resources parameters variables functions outputs defaultValue allowedValues minLength maxLength minValue maxValue`;

export function readResources(
  scope: Scope,
  read: (source: ValueObject, pointer: Pointer, scope: Scope) => Instance,
): Instance[] {
  const instances: Instance[] = [];
  arrayAt(scope.source, 'resources')?.forEach((entry, index) => {
    if (isObject(entry)) instances.push(read(entry, `${scope.pointer}/resources/${index}`, scope));
  });
  return instances;
}
