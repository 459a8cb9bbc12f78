// A command-based resource that keeps one value under each key, as files in $STORE, and logs every call there.
// Properties besides `key` and `value` make it misbehave or wait, so that tests can order events without a clock.
const fs = require('node:fs');
const path = require('node:path');

const store = process.env.STORE;
const [verb, ...flags] = process.argv.slice(2);
const operation = flags.includes('--what-if') ? `${verb}-what-if` : verb;
const input = verb === 'secret' ? {} : JSON.parse(fs.readFileSync(0, 'utf8') || '{}');

const fileOf = (key) => path.join(store, `${encodeURIComponent(key)}.json`);
const read = (key) => (fs.existsSync(fileOf(key)) ? JSON.parse(fs.readFileSync(fileOf(key), 'utf8')) : undefined);
const print = (value) => console.log(JSON.stringify(value));
const logFile = path.join(store, 'calls.log');

function fail(message) {
  console.error(JSON.stringify({ error: message }));
  process.exit(1);
}

function stateOf({ key }) {
  const stored = read(key);
  return stored === undefined ? { key, _exist: false } : { key, ...stored };
}

function written(desired) {
  return { ...desired, id: `id-${desired.key}` };
}

function write(desired) {
  if (desired._exist === false) fs.rmSync(fileOf(desired.key), { force: true });
  else if (!desired.stubborn) fs.writeFileSync(fileOf(desired.key), JSON.stringify(written(desired)));
  for (const [file, text] of Object.entries(desired.writes ?? {})) fs.writeFileSync(file, text);
  return { ...stateOf(desired), ...(desired.restart && { _restartRequired: [{ service: desired.restart }] }) };
}

const matches = (desired) =>
  desired._exist === false
    ? read(desired.key) === undefined
    : read(desired.key) !== undefined && JSON.stringify(read(desired.key).value) === JSON.stringify(desired.value);

const members = (act) => input.resources.map(({ name, type, properties }) => ({ name, type, ...act(properties) }));

const OPERATIONS = {
  get: () => print(stateOf(input)),
  test: () => print({ ...stateOf(input), _inDesiredState: matches(input) }),
  set: () => print(write(input)),
  'set-what-if': () => print({ ...written(input), projected: true }),
  delete: () => write({ ...input, _exist: false }),
  export: () =>
    fs
      .readdirSync(store)
      .filter((name) => name.endsWith('.json'))
      .sort()
      .forEach((name) => print(stateOf({ key: decodeURIComponent(name.slice(0, -5)) }))),
  instances: () => input.instances.forEach(print),
  resolve: () => print({ configuration: JSON.stringify(read(input.key)), parameters: input.parameters }),
  validate: () => print({ valid: true }),
  secret: () => process.stdout.write(read(`secret ${flags.at(-1)}`) ?? ''),
  list: () =>
    print({
      type: 'Adapted/Store',
      kind: 'resource',
      version: '1.0.0',
      capabilities: ['get', 'set', 'test'],
      path: store,
      directory: store,
      requireAdapter: flags[0],
    }),
  'adapter-get': () => print({ result: members((item) => ({ properties: stateOf(item) })) }),
  'adapter-set': () => print({ result: members((item) => ({ properties: write(item) })) }),
  'adapter-test': () =>
    print({
      result: members((item) => ({ properties: stateOf(item) })),
      _inDesiredState: input.resources.every(({ properties }) => matches(properties)),
    }),
  'group-get': () => print(members((item) => ({ result: { actualState: stateOf(item) } }))),
  'group-set': () =>
    print(
      members((item) => ({ result: { beforeState: stateOf(item), afterState: write(item), changedProperties: [] } })),
    ),
  'group-test': () =>
    print(
      members((item) => ({
        result: {
          desiredState: item,
          actualState: stateOf(item),
          inDesiredState: matches(item),
          differingProperties: matches(item) ? [] : ['value'],
        },
      })),
    ),
};

const key = input.key ?? input.resources?.map(({ properties }) => properties.key).join('+');
const call = { operation, key, input, pid: process.pid, configRoot: process.env.DSC_CONFIG_ROOT };
fs.appendFileSync(logFile, `${JSON.stringify(call)}\n`);

/** Runs once a call for the key named in `meets` has begun, which happens only if the two overlap. */
function runWhenMet() {
  if (input.meets !== undefined && !fs.readFileSync(logFile, 'utf8').includes(`"key":"${input.meets}"`)) {
    setTimeout(runWhenMet, 10);
  } else OPERATIONS[operation]();
}

if (input.says) console.error(JSON.stringify({ warn: input.says }));
if (input.failsOn === verb) fail(`the ${verb} of ${key} went wrong`);
if (input.needs !== undefined && read(input.needs) === undefined) fail(`${input.needs} is not there`);
if (input.hangsOn === verb) setInterval(() => {}, 1000);
else runWhenMet();
