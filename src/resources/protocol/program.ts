/** Runs the commands of one resource manifest, and caches its schemas and the results of its `validate` command. */
import path from 'node:path';
import type { Operation, OperationName, ResourceManifest, SchemaSource } from '../../manifest/manifest.js';
import type { ResourceSchema } from '../../catalog/resource-schema.js';
import { stringifyJson } from '../../value/json.js';
import { get, type Value } from '../../value/value.js';
import { once, onceItWorks } from '../../base/once.js';
import { hasEmptyValidate } from '../powershell/empty-validate.js';
import { ResourceError, type ResourceInput } from '../resource.js';
import { encodeInput, type ArgumentValues } from './input.js';
import { BadOutput, readJson } from './output.js';
import type { CommandCall, Runner } from './runner.js';
import { compile, NO_ANNOTATIONS, validationError, type PropertyAnnotations } from './schemas.js';

/** The type on whose behalf the commands run: the manifest's own, or one that it adapts. */
export type Subject = ArgumentValues & { resourceTypeArg: string };

export interface Request {
  subject: Subject;
  input: Value | undefined;
  call?: Pick<ResourceInput, 'configRoot' | 'log'> & Partial<Pick<ResourceInput, 'properties'>>;
  /** Passes the `whatIfArg`, which makes a `set` or `delete` read-only. */
  whatIf?: boolean;
  /** How many instances the input holds, where that is more than one. */
  instances?: number;
}

const HOSTED_TYPES = /^Microsoft\.(DSC\/PowerShell|Adapter\/PowerShell|DSC\.Transitional\/PowerShellScript)$/;

export function isMutating(operation: string, whatIf: boolean): boolean {
  return (operation === 'set' || operation === 'delete') && !whatIf;
}

export class Program {
  readonly #schemas = new Map<string, Promise<ResourceSchema>>();
  readonly #validationErrors = new Map<string, Promise<string | undefined>>();
  #hasEmptyValidate: boolean | undefined;

  constructor(
    readonly manifest: ResourceManifest,
    readonly runner: Runner,
  ) {}

  /** Runs one of the manifest's operations. `read` parses stdout, which is otherwise ignored. */
  run(name: OperationName, request: Request): Promise<undefined>;
  run<T>(name: OperationName, request: Request, read: (stdout: string) => T): Promise<T>;
  async run<T>(name: OperationName, request: Request, read?: (stdout: string) => T): Promise<T | undefined> {
    const operation = this.manifest[name];
    if (operation === undefined) throw new ResourceError(`'${this.manifest.type}' has no ${name} command.`);
    return this.start(name, operation, request, read);
  }

  /** Runs any command of the manifest, such as an adapter's `list`. */
  start<T>(name: string, command: Operation, request: Request, read?: (stdout: string) => T): Promise<T> {
    const { subject, input, call, whatIf = false } = request;
    const invocation = {
      ...encodeInput(command, input, subject, whatIf),
      ...this.#describe(name, command),
      exitCodes: this.manifest.exitCodes,
      configRoot: call?.configRoot,
      mutating: isMutating(name, whatIf),
      instances: request.instances,
      mayBeHosted: HOSTED_TYPES.test(this.manifest.type),
      ignoresOutput: read === undefined,
      log: call?.log,
      request: { operation: name, args: command.args ?? [], input, properties: call?.properties },
    };
    return this.runner.run(invocation, read ?? (() => undefined as T));
  }

  /** Throws a MissingExecutable if the command could not be started now. */
  locate(name: OperationName): void {
    const operation = this.manifest[name];
    if (operation !== undefined) this.runner.locate(this.#describe(name, operation));
  }

  #describe(name: string, { executable }: Operation): Pick<CommandCall, 'title' | 'executable' | 'folder'> {
    const { type, file } = this.manifest;
    return { title: `The ${name} command of '${type}'`, executable, folder: path.dirname(file.absolute) };
  }

  async fetchSchema(source: SchemaSource, subject: Subject, call?: Request['call']): Promise<Value> {
    if ('embedded' in source) return source.embedded;
    return this.start('schema', source.command, { subject, input: undefined, call }, readJson);
  }

  /** Why the manifest's `validate` command or else its schema refuses a value, or undefined when it is accepted. */
  async validationError(value: Value, request: Omit<Request, 'input'>, forExport = false): Promise<string | undefined> {
    const { type, validate, schema, export: exporting } = this.manifest;
    const own = forExport ? exporting?.schema : undefined;
    if (own !== undefined || validate === undefined) {
      const source = own ?? schema;
      if (source === undefined)
        throw new ResourceError(`The manifest of '${type}' has neither 'schema' nor 'validate'.`);
      return validationError(await this.#schema(source, request), value);
    }
    if ((this.#hasEmptyValidate ??= hasEmptyValidate(this.manifest))) return undefined;
    const key = [request.subject.resourceTypeArg, request.call?.configRoot, stringifyJson(value)].join('\0');
    const ask = (): Promise<string | undefined> => this.run('validate', { ...request, input: value }, readValidity);
    const reason = await onceItWorks(this.#validationErrors, key, ask);
    // The command may look at the machine, so a refusal may not hold after the next change.
    if (reason !== undefined) this.#validationErrors.delete(key);
    return reason;
  }

  async annotations(request: Omit<Request, 'input'>): Promise<PropertyAnnotations> {
    const { schema, validate } = this.manifest;
    if (schema === undefined) return NO_ANNOTATIONS;
    // dsc never uses the schema of a manifest with a validate command, so a broken one must not fail the resource.
    return this.#schema(schema, request).catch((error: unknown) => {
      if (validate === undefined) throw error;
      return NO_ANNOTATIONS;
    });
  }

  #schema(source: SchemaSource, { subject, call }: Omit<Request, 'input'>): Promise<ResourceSchema> {
    // An adapter's schema command may answer differently for each type.
    const key = `${String(source === this.manifest.schema)} ${'command' in source ? subject.resourceTypeArg : ''}`;
    const keep = 'command' in source ? onceItWorks : once;
    return keep(this.#schemas, key, () => compile(this.manifest.type, this.fetchSchema(source, subject, call)));
  }
}

function readValidity(stdout: string): string | undefined {
  const verdict = readJson(stdout);
  const [valid, reason] = [get(verdict, 'valid'), get(verdict, 'reason')];
  if (typeof valid !== 'boolean') throw new BadOutput("printed no 'valid' of true or false");
  if (valid) return undefined;
  return typeof reason === 'string' && reason.trim() !== '' ? reason.trim() : 'Its validate command gave no reason.';
}
