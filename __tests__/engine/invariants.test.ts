import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { doc, GROUP, id, INCLUDE, reference, run } from '../support/embedded.js';
import { ADAPTER, makeStore, operation, storeManifest } from '../support/store.js';

/** The ways in which a manifest can offer a test, a what-if and a removal. */
const manifest = fc.record({
  ownTest: fc.boolean(),
  implementsPretest: fc.boolean(),
  returns: fc.boolean(),
  handlesExist: fc.boolean(),
  whatIf: fc.constantFrom('none', 'argument', 'operation'),
});

function manifestOf({ ownTest, implementsPretest, returns, handlesExist, whatIf }, index) {
  const traits = { implementsPretest, handlesExist, return: returns ? 'state' : undefined };
  return storeManifest(`Test/Store${index}`, {
    test: ownTest ? operation('test', { return: 'state' }) : undefined,
    set: operation('set', traits, whatIf === 'argument' ? [{ whatIfArg: '--what-if' }] : []),
    whatIf: whatIf === 'operation' ? operation('set', { return: 'state' }, ['--what-if']) : undefined,
  });
}

/** An instance may need those before it in its list, and `position` then shuffles the list. */
const common = { needs: fc.array(fc.nat(), { maxLength: 2 }), position: fc.nat(9) };
const leaf = fc.record({
  ...common,
  type: fc.constantFrom('Test/Store0', 'Test/Store1', 'Adapted/Store'),
  stored: fc.constantFrom(undefined, 'old', 'new'),
  absent: fc.constantFrom(false, false, true),
  refers: fc.boolean(),
});
const container = fc.record({
  ...common,
  type: fc.constantFrom(GROUP, INCLUDE, ADAPTER.type),
  members: fc.array(leaf, { minLength: 1, maxLength: 2 }),
});
const entries = fc.array(fc.oneof({ arbitrary: leaf, weight: 2 }, container), { minLength: 2, maxLength: 4 });

/** Gives the instances, and adds to `world` the stored values and the pairs of keys that must be set in order. */
function build(list, prefix, world, inAdapter = false) {
  const built = [];
  for (const [index, entry] of list.entries()) {
    const name = `${prefix}${index}`;
    const type = inAdapter ? 'Adapted/Store' : entry.type;
    const needed = index === 0 ? [] : entry.needs.map((n) => built[n % index]);
    const source = entry.refers ? needed.find((other) => other.hasValue) : undefined;
    const absent = entry.absent && type !== 'Adapted/Store';
    let keys = [name];
    let properties = { key: name, value: source ? reference(source.name, '.value', source.type) : 'new' };
    if (absent) properties._exist = false;
    if (entry.stored !== undefined) world.stored[name] = entry.stored;
    if (entry.members !== undefined) {
      const resources = build(entry.members, `${name}m`, world, type === ADAPTER.type);
      keys = resources.map((member) => member.name);
      const body = { [GROUP]: doc(resources), [INCLUDE]: { configurationContent: JSON.stringify(doc(resources)) } };
      properties = body[type] ?? { resources };
    }
    const earlier = needed.flatMap((other) => [...other.keys, ...other.earlier]);
    world.pairs.push(...earlier.flatMap((first) => keys.map((second) => [first, second])));
    const dependsOn = needed.filter((other) => other !== source).map((other) => id(other.name, other.type));
    const instance = { name, type, properties, dependsOn };
    built.push({ name, type, keys, earlier, instance, position: entry.position, hasValue: !entry.members && !absent });
  }
  return built.toSorted((a, b) => a.position - b.position).map(({ instance }) => instance);
}

test('previews change nothing, apply does what they said in dependency order, and a second apply is idle', async () => {
  let orderedPairs = 0;
  await fc.assert(
    fc.asyncProperty(entries, fc.tuple(manifest, manifest), async (list, traits) => {
      const world = { stored: {}, pairs: [] };
      const document = doc(build(list, 'i', world));
      const store = makeStore(world.stored);
      const setup = { store, manifests: [...traits.map(manifestOf), ADAPTER] };

      const previews = await Promise.all([run('test', document, setup), run('what-if', document, setup)]);
      expect(store.changes()).toEqual([]);
      expect(previews[1].findings).toEqual([]);

      expect((await run('apply', document, setup)).findings).toEqual([]);
      const changed = store.changes().map((change) => change.split(' ')[1]);
      const previewed = previews[1].instances.filter(
        ({ status, desiredState }) => status === 'drifted' && desiredState,
      );
      expect(changed.toSorted()).toEqual(previewed.map(({ name }) => name).toSorted());
      for (const [first, second] of world.pairs.filter((pair) => pair.every((key) => changed.includes(key)))) {
        expect(changed.indexOf(first)).toBeLessThan(changed.indexOf(second));
        orderedPairs++;
      }

      const again = await run('apply', document, setup);
      expect(new Set(again.instances.map(({ status }) => status))).toEqual(new Set(['compliant']));
      expect(store.changes()).toHaveLength(changed.length);
    }),
    { seed: 2718, numRuns: Number(process.env.ENGINE_PROPERTY_RUNS ?? 8), endOnFailure: true },
  );
  expect(orderedPairs).toBeGreaterThan(0);
}, 600_000);
