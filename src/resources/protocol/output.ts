/** What a resource prints on stdout. */
import type { ReturnKind } from '../../manifest/manifest.js';
import { parseJson } from '../../value/json.js';
import { get, type Value } from '../../value/value.js';
import { linesOf } from './stderr.js';

/** Output that breaks the protocol. The message follows the command's name to make a sentence. */
export class BadOutput extends Error {
  /** `explanation` is in whole sentences. `firstLine` is the machine's text, so it is kept out of the message. */
  constructor(
    clause: string,
    explanation?: string,
    readonly firstLine?: string,
  ) {
    super(explanation === undefined ? `${clause}.` : `${clause}: ${explanation}`);
  }
}

/** A state, and what the resource itself says about it. */
export interface Answer {
  state: Value;
  /** The differing or changed properties, under `stateAndDiff`. */
  names?: string[];
  inDesiredState?: boolean;
}

const LONGEST_QUOTE = 200;

export function readJson(stdout: string): Value {
  // Windows PowerShell starts redirected UTF-8 with a byte-order mark.
  const text = stdout.trim();
  if (text === '') throw new BadOutput('printed nothing, where JSON was expected');
  try {
    return parseJson(text);
  } catch (error) {
    // A line that looks like state may hold secrets that are not known as such yet, so only prose is quoted.
    const [first = ''] = linesOf(text);
    const quote = first.length <= LONGEST_QUOTE && !/[{["=]/.test(first) ? first : undefined;
    throw new BadOutput(`printed output that cannot be read: ${(error as Error).message}`, undefined, quote);
  }
}

export function readJsonLines(stdout: string): Value[] {
  return linesOf(stdout).map(readJson);
}

/** Parses an adapter's output, which may be one value, one array or JSON lines. */
export function readItems(stdout: string): Value[] {
  try {
    return [readJson(stdout)].flat();
  } catch {
    return readJsonLines(stdout);
  }
}

export function readAnswer(stdout: string, returns: ReturnKind): Answer {
  if (returns === 'state') return { state: readJson(stdout) };
  const [stateLine = '', namesLine] = linesOf(stdout);
  const state = readJson(stateLine);
  const names = namesLine === undefined ? undefined : readJson(namesLine);
  if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
    throw new BadOutput("printed no second line with an array of property names, which 'stateAndDiff' calls for");
  }
  return { state, names };
}

export function readVerdict(state: Value | undefined): boolean | undefined {
  const verdict = get(state, '_inDesiredState');
  if (verdict === undefined || typeof verdict === 'boolean') return verdict;
  throw new BadOutput("returned an '_inDesiredState' that is not true or false");
}

/** The sentences of `_metadata.whatIf`, in which a resource tells what it would do. */
export function whatIfNotes(state: Value): string[] {
  return [get(get(state, '_metadata'), 'whatIf')].flat().filter((note) => typeof note === 'string');
}

/** The entries of `_restartRequired`, or undefined when it is malformed. */
export function restartsOf(state: Value): string[] | undefined {
  const entries = get(state, '_restartRequired') ?? [];
  if (!Array.isArray(entries)) return undefined;
  const restarts = entries.map((entry) => {
    const [service, name] = [get(entry, 'service'), get(get(entry, 'process'), 'name')];
    if (typeof get(entry, 'system') === 'string') return 'system';
    if (typeof service === 'string') return `service ${service}`;
    return typeof name === 'string' ? `process ${name}` : undefined;
  });
  return restarts.every((restart) => restart !== undefined) ? [...new Set(restarts)] : undefined;
}
