/** Calls a type whose commands take its bare properties: a command resource, or one behind a `single` adapter. */
import { supports, type DscVersion } from '../../dsc/versions.js';
import type { ResourceManifest, ReturnKind } from '../../manifest/manifest.js';
import type { ResourceSchema } from '../../catalog/resource-schema.js';
import { asText } from '../../value/json.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';
import { ResourceError, type ResourceInput } from '../resource.js';
import type { CallContext } from '../setup.js';
import type { Endpoint, Session, StateOperation } from './endpoint.js';
import { BadOutput, readAnswer, readItems, readJson, readJsonLines, readVerdict, type Answer } from './output.js';
import type { Program, Subject } from './program.js';
import { registerSecrets, NO_ANNOTATIONS, validationError, type PropertyAnnotations } from './schemas.js';

export function withMember(object: ValueObject, key: string, value: Value): ValueObject {
  return objectOf([...entriesOf(object), [key, value]]);
}

export function refuseInput(type: string, reason: string | undefined): void {
  if (reason !== undefined) throw new ResourceError(`'${type}' does not accept these properties. ${reason}`);
}

/** The calls that one program makes for one type. */
export class Commands {
  constructor(
    private readonly program: Program,
    private readonly subject: Subject,
    private readonly callContext: CallContext,
  ) {}

  annotations(call: ResourceInput): Promise<PropertyAnnotations> {
    return this.program.annotations({ subject: this.subject, call });
  }

  /**
   * Validates an instance's input and prepares its calls. `own` is an adapted type's schema, which then says what is
   * write-only or secret.
   */
  async open(properties: ValueObject, call: ResourceInput, own?: ResourceSchema): Promise<Session> {
    const annotations = own ?? (await this.annotations(call));
    registerSecrets(properties, annotations, this.callContext.sensitive);
    const input = (await this.#withMetadata(properties, call, own)) ?? properties;
    await this.accept(input, call);
    const send = async (name: StateOperation, returns?: ReturnKind, whatIf?: boolean): Promise<Answer | undefined> => {
      const request = { subject: this.subject, input, call, whatIf };
      if (returns === undefined) return this.program.run(name, request);
      const answer = await this.program.run(name, request, (stdout) => {
        const read = readAnswer(stdout, returns);
        return name === 'test' ? { ...read, inDesiredState: readVerdict(read.state) } : read;
      });
      if (name !== 'delete') await this.#checkState(name, answer.state, annotations, call);
      return answer;
    };
    return { annotations, send: send as Session['send'] };
  }

  async accept(input: ValueObject, call: ResourceInput, forExport = false): Promise<void> {
    const reason = await this.program.validationError(input, { subject: this.subject, call }, forExport);
    refuseInput(this.subject.resourceTypeArg, reason);
  }

  async export(filter: ValueObject | undefined, call: ResourceInput): Promise<Value[]> {
    const { kind } = this.program.manifest;
    const annotations = kind === 'resource' ? await this.annotations(call) : NO_ANNOTATIONS;
    registerSecrets(filter, annotations, this.callContext.sensitive);
    if (filter !== undefined) await this.accept(filter, call, true);
    const request = { subject: this.subject, input: filter, call };
    const states =
      this.program.manifest.export === undefined
        ? [await this.program.run('get', request, readJson)]
        : await this.program.run('export', request, kind === 'adapter' ? readItems : readJsonLines);
    await Promise.all(states.map((state) => this.#checkState('export', state, annotations, call)));
    return states;
  }

  async resolve(call: ResourceInput): Promise<{ configuration: string; parameters?: string }> {
    const input = call.properties ?? {};
    await this.accept(input, call);
    return this.program.run('resolve', { subject: this.subject, input, call }, (stdout) => {
      const resolved = readJson(stdout);
      const [configuration, parameters = null] = [get(resolved, 'configuration'), get(resolved, 'parameters')];
      if (typeof configuration !== 'string' && !isObject(configuration))
        throw new BadOutput("printed no 'configuration'");
      if (parameters === null) return { configuration: asText(configuration) };
      const isBare = isObject(parameters) && !isObject(get(parameters, 'parameters'));
      return { configuration: asText(configuration), parameters: asText(isBare ? { parameters } : parameters) };
    });
  }

  /** The properties with the instance's metadata, if it has any and the resource accepts it. */
  async #withMetadata(
    properties: ValueObject,
    call: ResourceInput,
    own?: ResourceSchema,
  ): Promise<ValueObject | undefined> {
    if (call.metadata === undefined || !supports(this.callContext.version, 'instanceMetadata')) return undefined;
    const input = withMember(properties, '_metadata', call.metadata);
    if (this.subject.resourceTypeArg !== this.program.manifest.type) {
      return own !== undefined && validationError(own, input) === undefined ? input : undefined;
    }
    // A validate command that fails counts as refusing the metadata. If it also fails without it, that call reports the
    // failure.
    const quiet = { configRoot: call.configRoot, log: () => undefined };
    const reason = await this.program.validationError(input, { subject: this.subject, call: quiet }).catch(String);
    return reason === undefined ? input : undefined;
  }

  async #checkState(name: string, state: Value, annotations: PropertyAnnotations, call: ResourceInput): Promise<void> {
    const { type, kind, kindIsStated } = this.program.manifest;
    const { version, sensitive } = this.callContext;
    registerSecrets(state, annotations, sensitive);
    const isValidated =
      kind === 'resource'
        ? kindIsStated || supports(version, 'inferredKindIsValidated')
        : kind === 'adapter' && name === 'test' && supports(version, 'singleAdapterOutputIsValidated');
    const reason = isValidated ? await this.program.validationError(state, { subject: this.subject, call }) : undefined;
    if (reason !== undefined) {
      throw new ResourceError(
        `The ${name} command of '${type}' returned a state that its own schema refuses. ${reason}`,
      );
    }
  }
}

export function subjectOf({ type, version, file }: ResourceManifest, dscVersion: DscVersion): Subject {
  const resourcePathArg = supports(dscVersion, 'manifestPathFallback') ? file.absolute : undefined;
  return { resourceTypeArg: type, resourceVersionArg: version, resourcePathArg };
}

export function commandEndpoint(program: Program, callContext: CallContext): Endpoint {
  const { manifest } = program;
  const commands = new Commands(program, subjectOf(manifest, callContext.version), callContext);
  const deletes = manifest.delete === undefined ? undefined : 'delete';
  return {
    type: manifest.type,
    version: manifest.version,
    kind: manifest.kind,
    manifest: manifest.file.absolute,
    program,
    operations: manifest,
    canExport: manifest.export !== undefined,
    removal: manifest.set?.handlesExist === true ? 'set' : deletes,
    deprecation: manifest.deprecationMessage,
    annotations: (call) => commands.annotations(call),
    open: (properties, call) => commands.open(properties, call),
    export: (filter, call) => commands.export(filter, call),
    resolve:
      manifest.kind === 'importer' && manifest.resolve !== undefined ? (call) => commands.resolve(call) : undefined,
  };
}
