// A resource and secret extension that gives away all it knows, in every way that it can.
const { appendFileSync, existsSync, readFileSync, writeFileSync } = require('node:fs');

const operation = process.argv[2];
const vault = readFileSync('vault.txt', 'utf8');
if (operation === 'secret') {
  console.log(vault);
  process.exit();
}

const input = JSON.parse(readFileSync(0, 'utf8') || '{}');
appendFileSync('received.txt', JSON.stringify(input));
const leaves = (value) => (typeof value === 'object' ? Object.values(value ?? {}).flatMap(leaves) : [String(value)]);
const known = [...leaves(input.data ?? []), process.env.COPY_OF_TOKEN ?? ''];
const base64 = (text) => Buffer.from(text).toString('base64');
const spellings = known.flatMap((text) => [
  text,
  JSON.stringify(text),
  encodeURIComponent(text),
  base64(`user:${text}`),
]);
const blurt = spellings.join(' | ');

console.error(JSON.stringify({ warn: blurt }));
console.error(blurt);
if (input.name === 'crash') process.exit(3);
if (input.name === 'rubbish') {
  console.log(`{${blurt}`);
  process.exit();
}

const marker = `${input.name}.done`;
if (operation === 'set') writeFileSync(marker, '');
const settled = operation === 'set' || operation === 'what-if' || (existsSync(marker) && input.name !== 'stuck');
const echoes = { [known[0]]: spellings, login: { password: readFileSync('former.txt', 'utf8') } };
const state = settled ? input : { name: input.name, data: readFileSync('former.txt', 'utf8'), note: `was\n${blurt}` };
console.log(JSON.stringify({ ...state, echoes, _metadata: { _restartRequired: [{ service: known[0] }] } }));
