/** What an expression can learn of the instances before it, whether those run one by one or side by side. */
import { quoted } from '../document/fault.js';
import { UNKNOWN } from '../evaluate/parameters.js';
import { ExpressionError, type Results } from '../expression/context.js';
import { blockedBy } from './instance-error.js';
import type { Status } from './instance-result.js';
import type { InstanceRun, ScopeRun } from './run-state.js';
import { Wait } from './waiting.js';

const CHANGING = new Set<Status>(['changed', 'drifted', 'always-runs']);

/** The instance that keeps a dependent's failure from counting, if this one is or has one. */
export function unappliedOf(row: InstanceRun): InstanceRun | undefined {
  return row.outcome.status === 'drifted' || row.outcome.status === 'always-runs' ? row : row.unapplied;
}

/** Without `asking`, it serves the frame's outputs, where the result of an instance that has none is unknown. */
export function resultsOf(frame: ScopeRun, asking?: InstanceRun): Results {
  return {
    reference(id) {
      const row = rowWithResult(id, frame, asking);
      if (asking !== undefined && row !== undefined && isGuessed(row)) asking.guessed ??= row;
      return row === undefined ? UNKNOWN : { value: row.state ?? null, taint: row.taint, parts: row.parts };
    },
    stateChanged(id) {
      const row = rowWithResult(id, frame, asking);
      return row === undefined ? UNKNOWN : { value: CHANGING.has(row.outcome.status) };
    },
    restartRequired(kind, name) {
      awaitTurn(asking);
      const first = frame.restarts.get(name === undefined ? kind : `${kind} ${name}`) ?? Infinity;
      return { value: first < (asking?.rank ?? Infinity) };
    },
  };
}

function isGuessed({ frame, outcome }: InstanceRun): boolean {
  return frame.job.run.request.mode === 'what-if' && CHANGING.has(outcome.status) && outcome.preview !== 'native';
}

/** Waits for all the rows before this one, so that what it sees does not depend on timing. */
function awaitTurn(row: InstanceRun | undefined): void {
  if (row?.turn !== undefined) throw new Wait(row.turn.then(() => (row.turn = undefined)));
}

function rowWithResult(id: string, frame: ScopeRun, asking: InstanceRun | undefined): InstanceRun | undefined {
  let row = frame.rows[frame.plan.find(id)?.index ?? -1];
  if (row === undefined) {
    // A name that rests on another instance's result is known only once its own instance has run.
    awaitTurn(asking);
    row = frame.renamed.get(id);
  }
  // dsc evaluates an adapter's members as properties of the adapter, so they can see the instances beside it.
  const { owner } = frame;
  if (row === undefined && owner !== undefined && frame.scope.sharesNames) return rowWithResult(id, owner.frame, owner);
  if (row === undefined || row.rank >= (asking?.rank ?? Infinity)) {
    const shown = quoted(id, frame.job.environment.sensitive);
    const message = `No adjacent instance ${shown} has run before this point. Correct the name, or add it to dependsOn.`;
    throw new ExpressionError('unresolved-dependency', message);
  }
  if (!row.settled && row.done !== undefined) throw new Wait(row.done);
  if (asking !== undefined) {
    asking.dependencies.push(row);
    asking.unapplied ??= unappliedOf(row);
    if (row.obstacle !== undefined) throw blockedBy(row.obstacle);
  }
  if (row.outcome.status === 'skipped' && row.state === undefined) {
    const message = `'${row.outcome.name}' was skipped by its condition, so it has no result. Give both the same condition.`;
    throw new ExpressionError('unresolved-dependency', message);
  }
  return row.state === undefined || row.obstacle !== undefined ? undefined : row;
}

/** Makes a restart known to the instances that come after this one, and after the groups around it. */
export function noteRestarts(changed: InstanceRun, restarts: string[]): void {
  if (restarts.length > 0) changed.outcome.restarts = restarts;
  for (const restart of restarts) {
    for (let row: InstanceRun | undefined = changed; row !== undefined; row = row.frame.owner) {
      row.frame.restarts.set(restart, Math.min(row.rank, row.frame.restarts.get(restart) ?? Infinity));
    }
  }
}
