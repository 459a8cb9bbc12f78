/** Built-in versions of three resources that DSC ships, so that documents which use them run with nothing installed. */
import type { ReturnKind } from '../../manifest/manifest.js';
import { checkShippedInput } from '../../catalog/catalogue.js';
import type { Value, ValueObject } from '../../value/value.js';
import type { DscVersion } from '../../dsc/versions.js';
import { refuseInput } from '../protocol/command.js';
import type { Endpoint, Session, StateOperation } from '../protocol/endpoint.js';
import { readVerdict, type Answer } from '../protocol/output.js';
import type { Runner } from '../protocol/runner.js';
import { NO_ANNOTATIONS, summarise } from '../protocol/schemas.js';
import type { ResourceInput } from '../resource.js';
import type { BuiltIn } from './built-in.js';
import { echo } from './echo.js';
import { osInfo } from './os-info.js';
import { runCommandOnSet } from './run-command.js';

export function builtIns(runner: Runner, version: DscVersion): BuiltIn[] {
  return [echo(version), osInfo(runner.host, version), runCommandOnSet(runner)];
}

export function builtInEndpoint(builtIn: BuiltIn, version: DscVersion): Endpoint {
  const { type, test, set, export: exporting } = builtIn;
  const accept = async (input: ValueObject): Promise<void> =>
    refuseInput(type, summarise(await checkShippedInput(type, version, input)));
  const open = async (input: ValueObject, call: ResourceInput): Promise<Session> => {
    const send = async (name: StateOperation): Promise<Answer> => {
      const state = name === 'set' ? await set?.(input, call) : name === 'test' ? test?.(input) : builtIn.get(input);
      return { state: state ?? null, inDesiredState: readVerdict(state) };
    };
    await accept(input);
    return { annotations: NO_ANNOTATIONS, send };
  };
  const returning: { return: ReturnKind } = { return: 'state' };
  return {
    type,
    version: builtIn.version,
    kind: 'resource',
    operations: { get: {}, test: test && returning, set: set && returning, export: exporting && {} },
    canExport: exporting !== undefined,
    removal: undefined,
    annotations: () => Promise.resolve(NO_ANNOTATIONS),
    open,
    async export(filter): Promise<Value[]> {
      if (filter !== undefined) await accept(filter);
      return [(exporting ?? builtIn.get)(filter ?? {})];
    },
  };
}
