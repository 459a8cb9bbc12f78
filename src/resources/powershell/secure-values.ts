/**
 * DSC's PowerShell adapters turn dsc's wrapper around a secure string into a hash table, which a class's string property
 * receives as the text `System.Collections.Hashtable`. Such a property is therefore sent the bare value.
 */
import path from 'node:path';
import { classResources, typeDefinitionsIn } from '../../powershell/classes.js';
import { ModuleReader } from '../../powershell/module.js';
import type { PowerShellResource } from '../../powershell/resource.js';
import { tokenize } from '../../powershell/tokenizer.js';
import { entriesOf, get, isSecure, objectOf, type Value, type ValueObject } from '../../value/value.js';
import { DISK } from '../../workspace/disk.js';
import { readText } from '../../workspace/read.js';

/** `file` is the module's manifest or script, as the adapter lists it for the type. */
export function unwrapForStrings(properties: ValueObject, type: string, file: string): ValueObject {
  const [module = '', name = ''] = type.split('/');
  const resource = resourcesIn(file, module).find((one) => one.name.toLowerCase() === name.toLowerCase());
  const strings = resource?.properties.filter((one) => one.type === 'string').map((one) => one.name.toLowerCase());
  const unwrap = (value: Value): Value =>
    Array.isArray(value) ? value.map(unwrap) : ((isSecure(value) ? get(value, 'secureString') : undefined) ?? value);
  return objectOf(
    entriesOf(properties).map(([key, value]) => [key, strings?.includes(key.toLowerCase()) ? unwrap(value) : value]),
  );
}

function resourcesIn(file: string, module: string): PowerShellResource[] {
  const manifest = /\.psd1$/i.test(file) ? file : path.join(path.dirname(file), `${module}.psd1`);
  const read = ModuleReader.read(manifest, DISK);
  if (read !== undefined) return read.resources;
  const script = readText(file);
  return script === 'missing' ? [] : classResources(typeDefinitionsIn(tokenize(script.text).tokens), []);
}
