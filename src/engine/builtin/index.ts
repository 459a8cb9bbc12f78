/** Stand-ins for three of the resources that DSC ships, so that documents which use them run with nothing installed. */
import type { ReturnKind } from '../../model/manifest.js';
import type { CompiledSchema } from '../../schema/compile.js';
import type { Value, ValueObject } from '../../source/value.js';
import type { DscVersion } from '../../versions.js';
import { refuseInput } from '../protocol/command.js';
import type { Endpoint, Session, StateOperation } from '../protocol/endpoint.js';
import { readVerdict, type Answer } from '../protocol/output.js';
import type { Runner } from '../protocol/runner.js';
import { compile, NO_MARKS, objection } from '../protocol/schemas.js';
import type { Call } from '../resource.js';
import type { BuiltIn } from './built-in.js';
import { echo } from './echo.js';
import { osInfo } from './os-info.js';
import { runCommandOnSet } from './run-command.js';

export function builtIns(runner: Runner, version: DscVersion): BuiltIn[] {
  return [echo(version), osInfo(runner.host, version), runCommandOnSet(runner)];
}

export function builtInEndpoint(builtIn: BuiltIn): Endpoint {
  const { type, test, set, export: exporting } = builtIn;
  let schema: Promise<CompiledSchema> | undefined;
  const accept = async (input: ValueObject): Promise<CompiledSchema> => {
    const compiled = await (schema ??= compile(type, builtIn.schema));
    refuseInput(type, objection(compiled, input));
    return compiled;
  };
  const open = async (input: ValueObject, call: Call): Promise<Session> => {
    const send = async (name: StateOperation): Promise<Answer> => {
      const state = name === 'set' ? await set?.(input, call) : name === 'test' ? test?.(input) : builtIn.get(input);
      return { state: state ?? null, inDesiredState: readVerdict(state) };
    };
    return { marks: await accept(input), send };
  };
  const returning: { return: ReturnKind } = { return: 'state' };
  return {
    type,
    kind: 'resource',
    operations: { get: {}, test: test && returning, set: set && returning, export: exporting && {} },
    canExport: exporting !== undefined,
    removal: undefined,
    marks: () => Promise.resolve(NO_MARKS),
    open,
    async export(filter = {}): Promise<Value[]> {
      await accept(filter);
      return [(exporting ?? builtIn.get)(filter)];
    },
  };
}
