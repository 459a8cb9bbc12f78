/** The wrappers in which dsc passes secure values around. */
import { isSecure, typeOf, type Value, type ValueObject } from '../value/value.js';

/** The content of a wrapper. Any other value is given back as it is. */
export function unwrapSecure(value: Value): Value {
  return isSecure(value) ? (Object.values(value as ValueObject)[0] as Value) : value;
}

/** A part of a secure object: strings and objects are wrapped, arrays item by item, and the rest stays bare. */
export function wrapSecure(value: Value): Value {
  if (Array.isArray(value)) return value.map(wrapSecure);
  const type = typeOf(value);
  if (type === 'string') return { secureString: value };
  return type === 'object' && !isSecure(value) ? { secureObject: value } : value;
}
