/** `only`: finds the instances that a partial run leaves out. */
import { didYouMean } from '../base/suggest.js';
import { UsageError } from '../base/usage-error.js';
import { addressKey } from '../evaluate/address.js';
import { prescanPass, runUnreported } from './delegated/prescan.js';
import { newDocumentRun } from './scheduler/open-scope.js';
import { instancesUnder, type InstanceRun, type Run } from './scheduler/state.js';
import { listUnreached } from './scheduler/unreached.js';

/** The address keys of all but the named instances, their members, the groups around them and what these depend on. */
export async function findLeftOut(run: Run, names: readonly string[]): Promise<Set<string>> {
  const pass = prescanPass();
  const all: InstanceRun[] = [];
  for (const document of run.request.documents) {
    const root = await runUnreported(newDocumentRun(run, document), (scopeRun) => pass.walk(scopeRun));
    await listUnreached(root.documentRun);
    instancesUnder(root, all);
  }
  const known = new Set(all.map(({ address }) => address.name));
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined && !run.request.signal.aborted) {
    const hint = didYouMean(
      unknown,
      [...known].filter((name) => !run.request.sensitive.all.has(name)),
    );
    throw new UsageError(`The option 'only' names '${unknown}', but no selected document has such an instance.${hint}`);
  }

  const whole = new Set(all.filter(({ address }) => names.includes(address.name)));
  const taken = new Set<InstanceRun>();
  for (const instance of whole) {
    for (const member of instance.inner?.instances ?? []) whole.add(member);
    for (let at: InstanceRun | undefined = instance; at !== undefined && !taken.has(at); at = at.scopeRun.owner) {
      taken.add(at);
      for (const dependency of at.dependencies) whole.add(dependency);
    }
  }
  return new Set(all.filter((instance) => !taken.has(instance)).map(({ address }) => addressKey(address)));
}
