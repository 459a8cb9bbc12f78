import type { Finding } from '../findings/finding.js';
import type { Pointer } from '../value/pointer.js';
import { DIALECTS } from './dialects/index.js';
import type { Scope } from './document.js';

/** Moves a document's findings from today's keys, which the rules name, to the keys that its dialect has for them. */
export function atWrittenKeys(findings: Finding[], scope: Scope | undefined): Finding[] {
  const writtenPointer = scope && DIALECTS[scope.dialect].writtenPointer;
  if (scope === undefined || writtenPointer === undefined) return findings;
  return findings.map((finding) => {
    if (finding.file !== scope.file.path) return finding;
    const moved = <T extends { pointer: Pointer }>(part: T): T => ({
      ...part,
      pointer: writtenPointer(part.pointer, scope),
    });
    return { ...moved(finding), fix: finding.fix && { ...finding.fix, edits: finding.fix.edits.map(moved) } };
  });
}
