/** Gathers a document's faults, and gives each the level that the mode and the engine call for. */
import type { Finding } from '../../finding.js';
import { ALREADY_REPORTED, type Fault } from '../../model/fault.js';
import type { Unresolved } from '../../model/step-index.js';
import type { DocumentRequest } from './visit.js';

export class Collector {
  readonly faults: Unresolved[] = [];
  readonly #spots = new Set<string>();

  /** A loop repeats its faults for each copy, in other words each time, so a rule fires once on a spot. */
  add(fault: Fault): boolean {
    if (fault.rule === ALREADY_REPORTED) return false;
    const place = `${fault.rule} ${fault.file ?? ''} ${fault.pointer} ${String(fault.span ?? fault.range ?? '')}`;
    // Several keys may be missing from one object, and several parameters from one include.
    const spot = fault.rule === 'document-schema' || fault.rule === 'missing-parameter' ? place + fault.message : place;
    const graver = `${spot} ${fault.level ?? ''} ${fault.defaultOf ?? ''}`;
    if (this.#spots.has(graver)) return false;
    this.#spots.add(graver);
    this.faults.push(fault);
    return true;
  }

  findings({ engine, mode }: DocumentRequest): Finding[] {
    return this.faults.map(({ rule, file, pointer, onKey, span, range, tolerated, defaultOf, ...fault }) => {
      let { message, level } = fault;
      if (tolerated === true) level = engine === 'dsc' ? 'error' : 'warning';
      if (defaultOf !== undefined && (level ?? 'error') === 'error') {
        message += ` It comes from the default of parameter '${defaultOf}', so another value may avoid it.`;
        if (mode === 'validate') level = 'warning';
      }
      return { rule, message, level, file, pointer, onKey, span, range };
    });
  }
}
