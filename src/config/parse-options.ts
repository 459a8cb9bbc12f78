import { availableParallelism, devNull } from 'node:os';
import { resolve } from 'node:path';
import type { Host } from '../base/host.js';
import { didYouMean } from '../base/suggest.js';
import { UsageError } from '../base/usage-error.js';
import { parseDscVersion, RELEASES } from '../dsc/versions.js';
import { OPTIONS, type OptionSpec } from './option-table.js';
import { STANDARD_INPUT, type Options } from './options.js';

/** A timer set for longer than about 24 days fires at once. */
const MOST_SECONDS = 2_000_000;

/** Reads each option by its name. Blank text counts as not given, as it must for an action's inputs. */
export function parseOptions(
  read: (name: string) => string | undefined,
  { cwd, platform }: Pick<Host, 'cwd' | 'platform'>,
): Options {
  const workingDirectory = resolve(cwd, read('working-directory')?.trim() ?? '');
  const options: Partial<Record<keyof Options, unknown>> = {
    paths: [],
    parametersFiles: [],
    resourcePath: [],
    dscVersion: parseDscVersion('3.2'),
    failOn: 'error',
    // A resource process spends part of its life waiting, so one for each core leaves cores idle.
    concurrency: 2 * availableParallelism(),
  };
  const given = new Set<string>();
  for (const spec of OPTIONS) {
    const written = read(spec.name) ?? '';
    if (written.trim() !== '') given.add(spec.key);
    const text = given.has(spec.key) ? written : spec.default;
    if (text !== undefined) options[spec.key] = parseValue(spec, text, workingDirectory, platform);
  }
  if (options.exportFile !== undefined && options.mode !== 'export') {
    throw new UsageError('The option export-file works only in the mode export. For the report, use report-file.');
  }
  options.engine = options.namedEngine ?? 'embedded';
  return { ...options, workingDirectory, given } as Options;
}

function parseValue({ name, type }: OptionSpec, raw: string, base: string, platform: Host['platform']): unknown {
  const text = raw.trim();
  const refuse = (expected: string, hint = ''): never => {
    throw new UsageError(`The option ${name} must be ${expected}, not '${text}'.${hint}`);
  };
  const choose = (choices: readonly string[]): string =>
    choices.find((choice) => choice === text.toLowerCase()) ?? refuse(oneOf(choices), didYouMean(text, choices));
  switch (type) {
    case 'text':
      // The first line of a YAML block keeps its indentation, or it would no longer match the others.
      return text.includes('\n') ? raw : text;
    case 'path':
      // Node would make a real file named NUL, which Windows' own tools cannot delete.
      return platform === 'win32' && /^nul$/i.test(text) ? devNull : resolve(base, text);
    case 'lines':
      return linesOf(text);
    case 'paths':
      return linesOf(text).map((line) =>
        line === STANDARD_INPUT && name === 'parameters-file' ? line : resolve(base, line),
      );
    case 'switch':
      return choose(['true', 'false']) === 'true';
    case 'count':
      return /^[1-9]\d{0,5}$/.test(text) ? Number(text) : refuse('a whole number from 1 up');
    case 'seconds':
      return Number(text) > 0 && Number(text) <= MOST_SECONDS
        ? Number(text)
        : refuse(`a number of seconds above 0 and at most ${MOST_SECONDS}`);
    case 'version':
      // YAML turns an unquoted 3.0 in a workflow into 3.
      return (
        parseDscVersion(text === '3' ? '3.0' : text) ?? refuse(oneOf([...RELEASES, 'an exact version such as 3.2.3']))
      );
    case 'shard': {
      const [index = 0, count = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
      return index >= 1 && index <= count ? { index, count } : refuse('i/n with i from 1 to n, such as 2/4');
    }
    default:
      return choose(type);
  }
}

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function oneOf(choices: readonly string[]): string {
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1) ?? ''}`;
}
