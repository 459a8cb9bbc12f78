/** The output of `render`, redacted. */
import type { Value, ValueObject } from '../value/value.js';
import { entriesOf, equal, objectOf } from '../value/value.js';
import type { ShownInstance } from './change.js';
import { showAddress } from './changes.js';
import type { GateResult } from './outcome.js';
import { showValue } from './redaction/desired-values.js';
import { mapMembers, redactorOf } from './redaction/redactor.js';

interface RenderedInstance extends ShownInstance {
  file: string;
  line: number;
  /** The instance's keys other than its properties, such as `condition` and `dependsOn`. */
  directives: Record<string, Value | undefined>;
}

export interface RenderedDocument {
  environment: string | undefined;
  document: string;
  instances: RenderedInstance[];
}

export function buildDesiredState(documents: readonly RenderedDocument[], run: GateResult): ValueObject {
  const redactor = redactorOf(run);
  const build = (instance: RenderedInstance): ValueObject => {
    const { scope, name } = showAddress(instance.address, redactor, 'log');
    const directives = Object.entries(instance.directives).flatMap(([key, value]) =>
      value === undefined || value === true || equal(value, [])
        ? []
        : [[key, showValue(redactor, 'log', key, value)] as const],
    );
    const properties = mapMembers(
      instance.properties,
      (key) => redactor.identifier(key),
      (key, value) => showValue(redactor, 'log', key, value, instance),
    );
    const head = { name, type: redactor.identifier(instance.address.type), scope };
    const location = { file: redactor.identifier(instance.file), line: instance.line };
    return objectOf([...entriesOf({ ...head, ...location }), ...directives, ['properties', properties]]);
  };
  return {
    documents: documents.map(({ environment, document, instances }) => ({
      ...(environment !== undefined && { environment }),
      document: redactor.identifier(document),
      instances: instances.map(build),
    })),
  };
}
