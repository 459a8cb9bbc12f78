// A resource that keeps a value under each key, as files in $MACHINE. Each call has two steps, before and after its
// work. At the step that $STOP_AT numbers or names, it waits until the file `stopped` is removed.
const fs = require('node:fs');
const path = require('node:path');

const operation = process.argv[2];
const input = JSON.parse(fs.readFileSync(0, 'utf8'));
const at = (name) => path.join(process.env.MACHINE, name);
const read = (name) => (fs.existsSync(at(name)) ? fs.readFileSync(at(name), 'utf8') : undefined);

/** Gives whether the call goes on. */
function step(when) {
  const name = `${when} ${operation} ${input.key}`;
  fs.appendFileSync(at('steps'), `${name}\n`);
  if (![name, String(read('steps').split('\n').length - 1)].includes(process.env.STOP_AT)) return;
  fs.writeFileSync(at('stopped'), '');
  while (fs.existsSync(at('stopped'))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  // The call of a run that was killed must not go on to change the machine.
  if (fs.existsSync(at('killed'))) process.exit(1);
}

step('before');
if (operation === 'set') {
  if (process.env.FAIL === input.key) process.exit(1);
  if (input.key !== process.env.STUBBORN) fs.writeFileSync(at(input.key), input.value);
  fs.appendFileSync(at('sets'), `${input.key}\n`);
}
step('after');
const asks = operation === 'set' && input.asks !== undefined && { _restartRequired: [input.asks] };
console.error(JSON.stringify({ warn: `${operation} of ${input.key} saw ${input.value}` }));
console.error('a line in no known form');
const state = { ...input, value: read(input.key) ?? 'none', serial: 'only-on-the-machine', ...asks };
console.log(process.env.GARBLE ?? JSON.stringify(state));
