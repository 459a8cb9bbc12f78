import type { LeveledFinding } from '../../findings/finding.js';
import type { ResourceSetup } from '../../resources/setup.js';
import type { Levels } from './levels.js';
import type { CheckedDocument } from './validate.js';

/** Has PowerShell parse the documents' scripts, if they have any. The engine works meanwhile. */
export async function checkScripts(
  documents: readonly CheckedDocument[],
  setup: ResourceSetup,
  levels: Levels,
): Promise<{ findings: LeveledFinding[]; notes: string[] }> {
  const scripts = documents.flatMap((document) => document.scripts ?? []);
  if (scripts.length === 0) return { findings: [], notes: [] };
  const { findings, notes } = await (await import('./parse-scripts.js')).findSyntaxErrors(scripts, setup);
  return { findings: levels.apply(findings), notes };
}
