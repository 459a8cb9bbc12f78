/** Fixes that write today's form in place of one from DSC's preview releases. */
import { todaysForm } from '../../dsc/preview-forms.js';
import type { Finding } from '../../findings/finding.js';
import type { Fix } from '../../findings/fix.js';
import { partAt, type ValueEdit } from '../../value/edit.js';
import { segmentsOf } from '../../value/pointer.js';
import { search } from '../../value/search.js';
import type { Value } from '../../value/value.js';
import { scopeAround } from './dependencies.js';

export function fixPreviewForm({ pointer, onKey }: Finding, root: Value): Fix | undefined {
  const key = segmentsOf(pointer).at(-1);
  const todaysKey = onKey === true ? todaysForm('manifestKey', key) : undefined;
  if (todaysKey !== undefined) return { safe: true, edits: [{ kind: 'rename', pointer, to: todaysKey }] };
  const from = partAt(root, pointer);
  if (typeof from !== 'string') return undefined;
  // The resource's own code must then read its input in another way.
  if (key === 'input') return { safe: false, edits: [{ kind: 'replace', pointer, from, to: 'stdin' }] };
  const type = todaysForm('resourceType', from);
  const to = type ?? todaysForm('parameterType', from) ?? todaysForm('kind', from);
  if (to === undefined) return undefined;
  const ids = type === undefined ? [] : renameInIds(root, pointer, from, type);
  return { safe: true, edits: [{ kind: 'replace', pointer, from, to }, ...ids] };
}

/** Dependencies and references name an instance by its type, so they must change with it. */
function renameInIds(root: Value, instance: string, from: string, to: string): ValueEdit[] {
  const scope = scopeAround(root, instance);
  const mentions = search(partAt(root, scope), (value) => typeof value === 'string' && value.includes(from));
  return mentions.flatMap(({ pointer, value }) =>
    Array.from((value as string).matchAll(/resourceId\(\s*'(?=([^']*)')/g))
      .filter((match) => match[1] === from)
      .map((match): ValueEdit => ({
        kind: 'replace',
        pointer: scope + pointer,
        from,
        to,
        offset: match.index + match[0].length,
      })),
  );
}
