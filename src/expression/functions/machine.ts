/** Functions that ask the machine. In validation there is none, and they give unknown values. */
import { Unknown, type Value } from '../../value/value.js';
import { supports } from '../../dsc/versions.js';
import { CallError, type Invocation } from '../invocation.js';
import { STRING } from '../signature.js';
import { UnknownObject } from '../unknown.js';
import { nothing, type Family } from './builtin.js';
import { formatTime } from './time.js';

/** The work charged for a search of PATH, which reads the disk. */
const SEARCH_COST = 2000;
/** The start of a Windows path: a drive, or a server and share. */
const WINDOWS_PREFIX = /^(?:[a-z]:|[\\/]{2}[^\\/]+[\\/][^\\/]+)/i;

const TEXT = new Unknown('string');
const CONTEXT = new UnknownObject({
  os: new UnknownObject({
    family: TEXT,
    version: TEXT,
    edition: TEXT,
    codename: TEXT,
    bitness: new Unknown('int'),
    architecture: TEXT,
  }),
  security: TEXT,
});

/** Joins POSIX paths as dsc does: nothing is normalised, and an absolute part discards what came before it. */
function joinPosix(path: string, part: string): string {
  if (part.startsWith('/')) return part;
  return path === '' || path.endsWith('/') ? path + part : `${path}/${part}`;
}

/**
 * Joins Windows paths as dsc does: a part that has a root but no drive keeps the drive, and a bare drive gets no
 * separator.
 */
function joinWindows(path: string, part: string): string {
  if (WINDOWS_PREFIX.test(part)) return part;
  if (/^[\\/]/.test(part)) return (WINDOWS_PREFIX.exec(path)?.[0] ?? '') + part;
  return /^$|^[a-z]:$|[\\/]$/i.test(path) ? path + part : `${path}\\${part}`;
}

/** Names where a value came from, unless the name is sensitive itself. */
function sourceOf(name: Value | undefined, call: Invocation): string {
  return typeof name === 'string' && call.taint === undefined ? `${call.node.name} ${name}` : call.node.name;
}

export const MACHINE: Family = {
  envvar: {
    takes: [STRING],
    returns: 'string',
    needs: 'nothing',
    makes: nothing,
    run([name], call) {
      const { machine } = call.environment;
      const value = machine && typeof name === 'string' ? machine.envvar(name) : new Unknown('string');
      if (value === undefined) {
        const message = `The environment variable ${call.quote(0, 'named here')} is not set. Set it for this run, or use a parameter with a default.`;
        throw new CallError('missing-envvar', message, call.span(), call.defaultOf);
      }
      return call.conceal(value, { secret: call.taint?.secret === true, source: sourceOf(name, call) });
    },
  },
  secret: {
    takes: [STRING, STRING],
    least: 1,
    returns: 'string',
    needs: 'nothing',
    makes: nothing,
    run(args, call) {
      const { machine } = call.environment;
      const [name, vault] = args as [string, string?];
      const known = machine !== undefined && args.every((arg) => typeof arg === 'string');
      const value = known ? machine.secret(name, vault) : new Unknown('string');
      call.conceal(value, { secret: true, source: sourceOf(name, call) });
      return supports(call.version, 'secretIsWrapped') ? { secureString: value } : value;
    },
  },
  path: {
    takes: [STRING, STRING],
    rest: STRING,
    returns: 'string',
    run(parts: string[], call) {
      const { machine } = call.environment;
      if (machine === undefined) return new Unknown('string');
      const join = machine.platform === 'win32' ? joinWindows : joinPosix;
      return parts.reduce((path, part) => {
        call.spend(path.length);
        return join(path, part);
      });
    },
  },
  systemRoot: {
    takes: [],
    returns: 'string',
    run: (_, call) => call.environment.machine?.systemRoot() ?? new Unknown('string'),
  },
  context: {
    takes: [],
    returns: 'object',
    run: (_, call) => call.environment.machine?.describe() ?? CONTEXT,
  },
  tryWhich: {
    takes: [STRING],
    run([executable]: [string], call) {
      const { machine } = call.environment;
      if (machine === undefined) return new Unknown();
      call.spend(SEARCH_COST);
      return machine.which(executable);
    },
  },
  utcNow: {
    takes: [STRING],
    least: 0,
    returns: 'string',
    effort: 64,
    check(_, call) {
      if (call.frame.context.position === 'default' && !call.frame.inLambda) return;
      const message =
        "utcNow() works only in a parameter's default, outside any lambda. Move it there, and read the parameter.";
      throw call.misuse('misplaced-function', message);
    },
    run([format]: [] | [string], call) {
      const now = call.environment.machine?.now();
      // The format is checked even when the time is not known.
      const text = formatTime(now ?? new Date(0), format, call);
      return now === undefined ? new Unknown('string') : text;
    },
  },
};
