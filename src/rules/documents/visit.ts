/** What the document rules are given. */
import type { Mode } from '../../config/options.js';
import type { Instance, Scope, Supplied } from '../../document/document.js';
import type { Dialect } from '../../dsc/dialect.js';
import type { Kind } from '../../dsc/kinds.js';
import type { DscVersion } from '../../dsc/versions.js';
import type { Usage } from '../../evaluate/bind.js';
import type { EvaluatedInstance, ExpandedInstance } from '../../evaluate/expanded-instance.js';
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import type { Finding, Span } from '../../findings/finding.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import type { Sources } from '../../syntax/source-file.js';
import type { Pointer } from '../../value/pointer.js';
import type { Rule } from '../rule.js';

export interface DocumentRequest {
  version: DscVersion;
  mode: Mode;
  dialectOf(path: string): Dialect | undefined;
  /** Every supplied value. The document takes those that it declares. */
  parameters: ReadonlyMap<string, Supplied>;
  sources: Sources;
  kindOf(type: string): Kind | undefined;
  sensitive: SensitiveValues;
}

/** One call of `reference()` or `stateChanged()` that names an adjacent instance. */
interface Reference {
  /** Absent in an output. */
  from: ExpandedInstance | undefined;
  target: ExpandedInstance;
  pointer: Pointer;
  span: Span;
}

/** One scope, after all its expressions have been evaluated as far as they can be. */
export interface Visit {
  request: DocumentRequest;
  scope: Scope;
  plan: ScopeGraph;
  usage: Usage;
  references: Reference[];
  /** The steps that have a condition. */
  conditions: Map<ExpandedInstance, Pick<EvaluatedInstance, 'runs' | 'conditionDefault'>>;
  /** The instances that hold a group's body, an adapter's members or an included document. */
  containers: Set<Instance>;
  /** Whether something in it could not be evaluated, so that `usage` may be short. */
  incomplete: boolean;
  /** The file is the scope's unless the fault names one. */
  report(fault: Finding): void;
}

export interface DocumentRule extends Rule {
  /** The dialect that it applies to. Without one, it applies to both. */
  dialect?: Dialect;
  check(visit: Visit): void;
}
