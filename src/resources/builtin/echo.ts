import { entriesOf, isObject, isSecure, objectOf, type Value, type ValueObject } from '../../value/value.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import { unwrap } from '../compare/secret-match.js';
import type { BuiltIn } from './built-in.js';

function withoutSecrets(value: Value): Value {
  if (isSecure(value)) return '<secureValue>';
  if (Array.isArray(value)) return value.map(withoutSecrets);
  return isObject(value) ? objectOf(entriesOf(value).map(([key, member]) => [key, withoutSecrets(member)])) : value;
}

export function echo(version: DscVersion): BuiltIn {
  const hidesSecrets = supports(version, 'echoShowSecrets');
  const shown = (output: Value): Value => (supports(version, 'echoUnwrapsSecrets') ? unwrap(output) : output);
  const get = ({ output = null, showSecrets = null }: ValueObject): ValueObject => ({
    output: hidesSecrets && showSecrets !== true ? withoutSecrets(output) : shown(output),
    ...(showSecrets !== null && { showSecrets }),
  });
  return {
    type: 'Microsoft.DSC.Debug/Echo',
    version: '1.0.0',
    get,
    set: (input) => Promise.resolve(get(input)),
    export: supports(version, 'exportFallsBackToGet') ? get : undefined,
  };
}
