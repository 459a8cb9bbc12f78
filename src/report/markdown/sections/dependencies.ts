/** The section with the graph of groups and dependencies. */
import { count } from '../../../base/count.js';
import type { PageContext } from '../context.js';
import { fence } from '../escape.js';
import type { Section } from '../fit.js';
import { drawGraph } from '../graph.js';

export function dependenciesSection(page: PageContext): Section {
  const graph = drawGraph(page.report.instances, page.report.mode);
  if (graph === undefined) return { title: 'Dependencies', entries: [] };
  const leftOut = Object.entries({ instance: graph.nodesLeftOut, arrow: graph.edgesLeftOut })
    .filter(([, number]) => number > 0)
    .map(([noun, number]) => count(number, noun));
  const note =
    leftOut.length === 0 ? '' : `\n\n_Trimmed to what most needs attention: ${leftOut.join(' and ')} not drawn._`;
  return { title: 'Dependencies', entries: [fence('mermaid', graph.lines) + note] };
}
