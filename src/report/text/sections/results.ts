/** The short sections that follow the instances in the text report. */
import { printable } from '../../../base/printable.js';
import { inline } from '../../findings.js';
import { exclusionOf, FIXTURE_ADVICE } from '../../fixtures.js';
import { FRESH_MACHINE } from '../../wording.js';
import type { Block, TextContext } from '../context.js';

export function outputsSection({ report: { outputs }, colours: { bold, dim } }: TextContext): Block[] {
  const lines = outputs.map(
    ({ document, name, value }) => `  ${printable(name)}: ${inline(value)} ${dim(`(${printable(document)})`)}`,
  );
  return lines.length === 0 ? [] : [[bold('Outputs'), ...lines]];
}

export function fixturesSection({ report }: TextContext): Block[] {
  const exclusion = exclusionOf(report.findings);
  return exclusion.length === 0 ? [] : [[`${FIXTURE_ADVICE} .dsc-gate.yml:`, ...exclusion]];
}

export function restartsSection({ report: { restarts }, colours }: TextContext): Block[] {
  return restarts.length === 0 ? [] : [[colours.yellow(`Restart required: ${printable(restarts.join(', '))}`)]];
}

export function machineSection({ report: { machine }, colours }: TextContext): Block[] {
  if (machine === undefined) return [];
  const where = printable(`Ran on ${machine.name} (${machine.os}) with the ${machine.engine} engine.`);
  return [[colours.dim(machine.hosted ? `${where} ${FRESH_MACHINE}` : where)]];
}
