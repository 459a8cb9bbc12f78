// A resource that keeps its instances, by `id`, in state.json beside the document.
// Usage: store-resource.cjs <operation> [stdin | env | none] [diff | verdict | silent] [--json <input>] [--type <type>]
const fs = require('node:fs');
const path = require('node:path');

const [operation, ...words] = process.argv.slice(2);
const after = (flag) => words[words.indexOf(flag) + 1];
const print = (value) => console.log(typeof value === 'string' ? value : JSON.stringify(value));
const beside = (name) => path.join(process.env.DSC_CONFIG_ROOT, name);
const load = () => JSON.parse(fs.readFileSync(beside('state.json'), 'utf8'));

function readInput() {
  if (words.includes('--json')) return JSON.parse(after('--json'));
  if (words.includes('none')) return { id: 'fixed' };
  if (words.includes('env')) return { id: process.env.id, seen: process.env.given ?? null, given: load().given };
  return JSON.parse(fs.readFileSync(0, 'utf8') || '{"id":"fixed"}');
}

/** A stored string is printed as it is, for what JSON.stringify cannot write. */
function get({ id }) {
  const stored = load()[id];
  if (stored?.failsOn?.includes(operation)) {
    console.error(JSON.stringify({ error: `cannot ${operation} ${id}` }));
    process.exit(stored.exitCode ?? 1);
  }
  if (typeof stored === 'string') return stored;
  return stored === undefined ? { id, _exist: false } : { id, ...stored };
}

function differing(input, state) {
  const actual = { _exist: true, ...state };
  return Object.keys(input).filter((key) => JSON.stringify(input[key]) !== JSON.stringify(actual[key]));
}

function test(input) {
  const state = get(input);
  return words.includes('verdict') ? { ...state, _inDesiredState: differing(input, state).length === 0 } : state;
}

function save(input, state) {
  const { sticks = true } = get(input);
  fs.appendFileSync(beside('calls.log'), `${operation} ${input.id}\n`);
  if (sticks) fs.writeFileSync(beside('state.json'), JSON.stringify({ ...load(), [input.id]: state }));
  return get(input);
}

const set = (input) => save(input, input._exist === false ? undefined : { ...load()[input.id], ...input });

/** As an adapter that takes all of its members at once. */
function adapt({ resources }) {
  const act = { get, test: get, set }[operation];
  const result = resources.map(({ name, type, properties }) => ({ name, type, properties: act(properties) }));
  const compliant = result.every((item, i) => differing(resources[i].properties, item.properties).length === 0);
  return operation === 'test' ? { result, _inDesiredState: compliant } : { result };
}

function main() {
  if (operation === 'schema') return print({ type: 'object', properties: { port: { type: 'integer' } } });
  if (operation === 'export') return Object.keys(load()).forEach((id) => print(get({ id })));
  if (operation === 'list') {
    const place = { path: __filename, directory: __dirname, implementedAs: 'node', properties: [] };
    const listed = { kind: 'resource', version: '1.0.0', capabilities: ['get', 'set', 'test'], ...place };
    return print({ ...listed, type: words[0], requireAdapter: words[1] });
  }
  if (operation === 'version') return print({ version: words[0] });
  if (operation === 'secret') return print(`vault-${after('--name')}-value`);
  const input = readInput();
  if (operation === 'validate') return print({ valid: input.port !== 0, reason: 'port 0 is reserved' });
  if (operation === 'mirror') return print(input);
  if (operation === 'delete') return save(input, undefined);
  if (words.includes('full')) return print(adapt(input));
  const before = get(input);
  const state = { get, test, set }[operation](input);
  if (!words.includes('silent')) print(state);
  if (words.includes('diff')) print(before.reports ?? differing(input, before));
}

main();
