/** The top of the Markdown page: the verdict, the counts, the machine and the notes. */
import { count } from '../../../base/count.js';
import { FRESH_MACHINE, totals } from '../../wording.js';
import type { PageContext } from '../context.js';
import { code, prose } from '../escape.js';

export function headBlocks(page: PageContext): string[] {
  const { mode, verdict, machine, dscVersion, restarts, notes } = page.report;
  const { label, runUrl, commit, target, notAnnotated = 0 } = page.options;
  const title = `## ${verdict === 'passed' ? '✅' : '❌'} dsc-gate ${mode} ${verdict}`;
  const where =
    machine === undefined
      ? 'Nothing was run'
      : `Ran on ${code(machine.name)} (${prose(machine.os)}) with the ${machine.engine} engine`;
  const facts = [where, `DSC ${dscVersion}`];
  if (commit !== undefined) facts.push(`commit ${code(commit.slice(0, 7))}`);
  if (runUrl !== undefined && target !== 'summary') facts.push(`[full report](${runUrl})`);
  const counts = totals(page.report);
  const blocks = [
    label === undefined || label === '' ? title : `${title} · ${code(label)}`,
    `**${counts.charAt(0).toUpperCase()}${counts.slice(1)}**`,
    facts.join(' · '),
  ];
  if (machine?.hosted === true) blocks.push(`> ${FRESH_MACHINE}`);
  if (restarts.length > 0) blocks.push(`🔁 **Restart required:** ${restarts.map(code).join(', ')}`);
  if (notAnnotated > 0)
    blocks.push(`${count(notAnnotated, 'finding')} could not be annotated, since GitHub limits annotations.`);
  return blocks.concat(notes.map(prose));
}
