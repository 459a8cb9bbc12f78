/** A secret that a workflow pastes into the option `parameters` without quotes ends at its first ` #`. */
import { UsageError } from '../../base/usage-error.js';
import { readEvents } from '../../syntax/events.js';
import { EVENT, STYLE, textOfScalar } from '../../syntax/parsers.js';
import type { CheckedDocument } from './validate.js';

/** Throws a UsageError if YAML may have read the end of a secure value as a comment. `inline` must parse. */
export function refuseTruncatedSecrets(inline: string | undefined, documents: readonly CheckedDocument[]): void {
  if (inline?.includes('#') !== true) return;
  const secure = new Set(
    documents.flatMap(({ runnable }) =>
      [...(runnable?.scope.parameters ?? [])].flatMap(([name, parameter]) => (parameter.secure ? name : [])),
    ),
  );
  const comment = /[ \t]+#/y;
  const events = readEvents(inline);
  events.forEach((key, index) => {
    const value = events[index + 1];
    if (key.type !== EVENT.SCALAR || value?.type !== EVENT.SCALAR || value.style !== STYLE.PLAIN) return;
    const name = textOfScalar(inline, key);
    const isItsValue = /^["']?\s*:\s+$/.test(inline.slice(key.valueEnd, value.valueStart));
    comment.lastIndex = value.valueEnd;
    if (!secure.has(name) || !isItsValue || !comment.test(inline)) return;
    throw new UsageError(
      `In the option parameters, YAML reads the end of the secure value '${name}' as a comment. ` +
        'Put quotes around the value. In a workflow, write ${{ toJSON(secrets.NAME) }}.',
    );
  });
}
