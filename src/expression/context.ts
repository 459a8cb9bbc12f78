import type { DscVersion } from '../dsc/versions.js';
import type { Finding, Span } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import type { SensitiveValues, Taint } from '../secrets/sensitive.js';
import type { Value, ValueObject } from '../value/value.js';

/** A value, with where it came from. The taint and the default pass to whatever is computed from it. */
export interface Bound {
  value: Value;
  taint?: Taint;
  /** The parameter whose default the value is computed from. Another value might avoid a failure that this one causes. */
  defaultOf?: string;
  /** The value's type could differ with other parameter values, as the type of an object parameter's member could. */
  typeVaries?: boolean;
  /** For an object of which only some members are tainted: their taints, by key. An accessor then takes only its own. */
  parts?: ReadonlyMap<string, Taint>;
}

/**
 * A finding within one expression, which has no file or pointer yet. Its message never quotes a tainted value. With
 * `dscOnly` or a `level`, the evaluation has not failed, and has given the value that the author meant.
 */
export type ExpressionProblem = Pick<Finding, 'rule' | 'message' | 'level' | 'dscOnly' | 'defaultOf' | 'isFollowOn'> & {
  span: Span;
};

/**
 * The result of an expression. A part that fails is reported once and counts as unknown from there on, so one pass
 * finds every mistake.
 */
export interface Evaluated extends Bound {
  problems: readonly ExpressionProblem[];
}

/** Thrown by functions and lookups. The evaluator turns it into a problem on the call; any other error passes through. */
export class ExpressionError extends Error {
  constructor(
    readonly rule: RuleId,
    message: string,
  ) {
    super(message);
  }
}

/** A failure that only follows from a mistake which has its own finding. */
export class FollowOnError extends ExpressionError {}

/** The facts of the machine, which only a run can know. */
export interface Machine {
  platform: NodeJS.Platform;
  envvar(name: string): string | undefined;
  which(executable: string): string | null;
  systemRoot(): string;
  /** The value of `context()`. */
  describe(): ValueObject;
  now(): Date;
  secret(name: string, vault: string | undefined): string;
}

export type ParameterType = 'string' | 'secureString' | 'int' | 'bool' | 'object' | 'secureObject' | 'array';

export interface UserFunction {
  parameters: readonly { name: string; type: ParameterType }[];
  outputType: ParameterType;
  body: string;
}

/** The state that all the expressions of one document share. */
export interface Environment {
  version: DscVersion;
  /** Absent in validation, where the functions that need it give unknown values. */
  machine?: Machine;
  /** Each tainted value that a function makes is recorded here. */
  sensitive: SensitiveValues;
  /** What is left of `LIMITS.expressionWork`. Once it is negative, every expression fails with limit-exceeded. */
  budget: { left: number };
  /** Set to evaluate secret parameters as unknown values. It gives the unknown value for one. */
  withhold?: (name: string, value: Value, origin: { file: string; pointer: string } | undefined) => Value;
}

/** The results of earlier instances. `span` covers the argument that names the instance. */
export interface Results {
  reference(id: string, span: Span): Bound;
  stateChanged(id: string, span: Span): Bound;
  restartRequired(kind: string, name: string | undefined): Bound;
}

/** What an expression can see from where it stands. Lookups throw an ExpressionError for a name that is not there. */
export interface Context {
  environment: Environment;
  position: 'default' | 'variable' | 'instance' | 'output' | 'manifest';
  /** A secure parameter comes in the shape that the version gives it. Undefined stands for a name that is unknown. */
  parameter(name: string | undefined): Bound;
  variable(name: string | undefined): Bound;
  /** Finds a user function by `namespace.name`. Undefined where user functions cannot be called. */
  userFunction?(name: string): UserFunction | undefined;
  /** Absent where no instance has run yet. */
  results?: Results;
  /** The loop that `copyIndex()` reads. Its index is unknown when its count is. */
  copy?: { name: string; index: Value };
  /** The value of `stdout()`, in an import extension's manifest. */
  stdout?: string;
}

/** The context of an expression outside a document. `holder` names where it stands, at the start of a sentence. */
export function contextWithoutNames(environment: Environment, position: Context['position'], holder: string): Context {
  const absent = (what: string) => (): never => {
    throw new ExpressionError('invalid-expression', `${holder} has no ${what}.`);
  };
  return { environment, position, parameter: absent('parameters'), variable: absent('variables') };
}
