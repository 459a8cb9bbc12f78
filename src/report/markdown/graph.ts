/** The dependencies and groups of a run as a Mermaid flowchart, coloured by status. */
import { printable, shorten } from '../../base/printable.js';
import type { Mode } from '../../config/options.js';
import type { Status } from '../../engine/instance-result.js';
import type { ReportInstance } from '../report.js';
import { stateWord } from '../wording.js';

/** The graph's limits. A larger graph cannot be read, and Mermaid refuses 500 edges or 50,000 characters. */
const MOST_NODES = 40;
const MOST_EDGES = 100;
const LONGEST_LABEL = 40;

/**
 * The colours by status, most urgent first. Each box sets its text colour too, so that it reads on light and dark
 * pages.
 */
const COLOURS: Record<Status, { fill: string; stroke: string }> = {
  failed: { fill: '#ffd8d6', stroke: '#e5534b' },
  blocked: { fill: '#ffe2c4', stroke: '#e0823d' },
  drifted: { fill: '#fff3bf', stroke: '#d4a72c' },
  changed: { fill: '#d6ecff', stroke: '#4493f8' },
  'always-runs': { fill: '#eddeff', stroke: '#a371f7' },
  'not-reached': { fill: '#eaeef2', stroke: '#8c959f' },
  skipped: { fill: '#eaeef2', stroke: '#8c959f' },
  compliant: { fill: '#d4f6dd', stroke: '#2da44e' },
};

/** Escapes all but letters, digits and spaces, and breaks up `direction LR`, which Mermaid obeys even in quotes. */
function label(text: string): string {
  const shown = shorten(printable(text), LONGEST_LABEL);
  return shown.replace(/[^\p{L}\p{N} ]|(?<=direction) /gu, (character) => `#${character.codePointAt(0) ?? 0};`);
}

function className(status: Status): string {
  return status.replace('-', '');
}

/**
 * Chooses the instances to draw: those that are not compliant, then their neighbours, then the rest, each with its
 * groups.
 */
function select(instances: readonly ReportInstance[]): ReportInstance[] {
  const byId = new Map(instances.map((instance) => [instance.id, instance]));
  const urgent = Object.keys(COLOURS).flatMap((status) =>
    status === 'compliant' ? [] : instances.filter((instance) => instance.status === status),
  );
  const urgentIds = new Set(urgent.map(({ id }) => id));
  const dependents = instances.filter(({ dependsOn }) => dependsOn.some((id) => urgentIds.has(id)));
  const wanted = [urgentIds, urgent.flatMap(({ dependsOn }) => dependsOn), dependents.map(({ id }) => id), byId.keys()];
  const chosen = new Set<number>();
  for (const id of wanted.flatMap((ids) => [...ids])) {
    if (chosen.size >= MOST_NODES) break;
    const chain: number[] = [];
    for (let at: number | undefined = id; at !== undefined && !chosen.has(at); at = byId.get(at)?.parent)
      chain.push(at);
    if (chosen.size + chain.length <= MOST_NODES) for (const each of chain) chosen.add(each);
  }
  return instances.filter(({ id }) => chosen.has(id));
}

/** The flowchart's lines, or undefined when no instance depends on or contains another. */
export function drawGraph(
  instances: readonly ReportInstance[],
  mode: Mode,
): { lines: string[]; nodesLeftOut: number; edgesLeftOut: number } | undefined {
  if (!instances.some(({ parent, dependsOn }) => parent !== undefined || dependsOn.length > 0)) return undefined;
  const nodes = select(instances);
  const draw = (instance: ReportInstance): string[] => {
    const members = nodes.filter(({ parent }) => parent === instance.id);
    const [name, style] = [label(instance.name), className(instance.status)];
    if (members.length === 0) return [`n${instance.id}("<b>${name}</b><br>${stateWord(instance, mode)}"):::${style}`];
    const outline = `style n${instance.id} fill:none,stroke:${COLOURS[instance.status].stroke},stroke-width:2px`;
    return [`subgraph n${instance.id}["${name} "]`, 'direction LR', ...members.flatMap(draw), 'end', outline];
  };
  const tops = nodes.filter(({ parent }) => parent === undefined);
  const documents = [...new Set(tops.map(({ document }) => document))];
  const shapes = documents.flatMap((document, i) => {
    const drawn = tops.filter((instance) => instance.document === document).flatMap(draw);
    if (documents.length === 1) return drawn;
    const outline = `style d${i} fill:none,stroke:#8c959f,stroke-dasharray:4`;
    return [`subgraph d${i}["${label(document)}"]`, 'direction LR', ...drawn, 'end', outline];
  });
  const ids = new Set(nodes.map(({ id }) => id));
  const edges = nodes.flatMap(({ id, dependsOn }) =>
    [...new Set(dependsOn)].filter((other) => ids.has(other)).map((other) => `n${other} --> n${id}`),
  );
  const classes = [...new Set(nodes.map(({ status }) => status))].map(
    (status) =>
      `classDef ${className(status)} fill:${COLOURS[status].fill},stroke:${COLOURS[status].stroke},color:#1f2328`,
  );
  return {
    lines: ['flowchart LR', ...shapes, ...edges.slice(0, MOST_EDGES), ...classes],
    nodesLeftOut: instances.length - nodes.length,
    edgesLeftOut: Math.max(0, edges.length - MOST_EDGES),
  };
}
