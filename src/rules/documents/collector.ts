/** Gathers a document's faults, each once. */
import { within, type DscVersion } from '../../dsc/versions.js';
import type { Unresolved } from '../../evaluate/instance-index.js';
import { BUILTINS } from '../../expression/functions/index.js';
import type { Finding } from '../../findings/finding.js';
import { ALREADY_REPORTED } from '../../findings/rule-ids.js';
import type { DocumentRequest } from './visit.js';

export class Collector {
  readonly faults: Unresolved[] = [];
  readonly #spots = new Set<string>();

  /** A loop repeats its faults for each copy, in other words each time, so a rule fires once on a spot. */
  add(fault: Finding): boolean {
    if (fault.rule === ALREADY_REPORTED || fault.isFollowOn === true) return false;
    const place = `${fault.rule} ${fault.file ?? ''} ${fault.pointer} ${String(fault.span ?? fault.range ?? '')}`;
    // Several keys may be missing from one object, and several parameters from one include.
    const spot = fault.rule === 'document-schema' || fault.rule === 'missing-parameter' ? place + fault.message : place;
    const graver = `${spot} ${fault.level ?? ''} ${fault.defaultOf ?? ''}`;
    // One expression may also make the same mistake twice.
    const repeated = `${fault.rule} ${fault.file ?? ''} ${fault.pointer} ${String(fault.range)} ${fault.level ?? ''} ${fault.defaultOf ?? ''} ${fault.message}`;
    if (this.#spots.has(graver) || this.#spots.has(repeated)) return false;
    this.#spots.add(graver).add(repeated);
    this.faults.push(fault);
    return true;
  }

  findings({ mode, version }: DocumentRequest): Finding[] {
    return this.faults.map(({ rule, file, pointer, onKey, span, range, dscOnly, defaultOf, ...fault }) => {
      let { message, level } = fault;
      if (rule !== 'unsupported-feature' && !message.includes('needs DSC'))
        message += newerFunctionIn(message, version);
      if (defaultOf !== undefined && (level ?? 'error') === 'error') {
        message += ` It comes from the default of parameter '${defaultOf}', so another value may avoid it.`;
        if (mode === 'validate') level = 'warning';
      }
      return { rule, message, level, dscOnly, file, pointer, onKey, span, range };
    });
  }
}

/** A sentence to append where a message advises a function that the target release lacks. */
function newerFunctionIn(message: string, version: DscVersion): string {
  for (const [, name = ''] of message.matchAll(/\b(\w{1,32})\(/g)) {
    const since = BUILTINS.get(name)?.since;
    if (since !== undefined && !within(version, since))
      return ` Note that ${name}() needs DSC ${since}, and dsc-version is ${version.release}.`;
  }
  return '';
}
