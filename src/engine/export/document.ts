/** The one document that all exported instances go into. */
import { textAt } from '../../value/fields.js';
import type { ValueObject } from '../../value/value.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import { literalText, quote } from '../literal.js';
import type { ResultNode } from '../scheduler/state.js';
import { DOCUMENT_SCHEMA } from '../../dsc/preview-forms.js';

/** Names are made unique across types too, since dsc looks for a dependency by its name alone. */
export function withUniqueNames(instances: ValueObject[]): (ValueObject & { name: string })[] {
  const repeats = new Map<string, number>();
  return instances.map((instance) => {
    const wanted = textAt(instance, 'name') || (textAt(instance, 'type') ?? '');
    let name = wanted;
    while (repeats.has(name)) {
      const repeat = (repeats.get(wanted) ?? 1) + 1;
      repeats.set(wanted, repeat);
      name = `${wanted}-${repeat}`;
    }
    repeats.set(name, 1);
    return { ...instance, name };
  });
}

export function exportedDocument(nodes: readonly ResultNode[], version: DscVersion): ValueObject {
  const sources = nodes.flatMap((node) => (node.exported ?? []).map(() => node));
  const instances = withUniqueNames(nodes.flatMap((node) => node.exported ?? []));
  const names = new Map(instances.map(({ name }, index) => [sources[index], name]));
  const idOf = (node: ResultNode): string =>
    `[resourceId(${quote(node.details.type)}, ${quote(names.get(node) ?? '')})]`;
  const resources = instances.map((instance, index) => {
    const exportedDependsOn = sources[index]?.exportedDependsOn ?? [];
    const name = supports(version, 'nameExpressions') ? literalText(instance.name, version) : instance.name;
    return { ...instance, name, ...(exportedDependsOn.length > 0 && { dependsOn: exportedDependsOn.map(idOf) }) };
  });
  return { $schema: DOCUMENT_SCHEMA, resources };
}
