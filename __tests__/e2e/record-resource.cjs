// Keeps one record in a JSON file beside the document. Its set replaces the record with the input.
// The content of view.json is laid over what get returns, and a null in it hides that key.
const { appendFileSync, existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const [operation, flag] = process.argv.slice(2);
const bare = (_key, value) => value?.secureString ?? value?.secureObject ?? value;
const input = JSON.parse(readFileSync(0, 'utf8'), bare);
const place = (name) => join(process.env.DSC_CONFIG_ROOT, name);
const read = (name) => (existsSync(place(name)) ? JSON.parse(readFileSync(place(name), 'utf8')) : undefined);
const shown = (record) =>
  Object.fromEntries(Object.entries({ ...record, ...read('view.json') }).filter(([, value]) => value !== null));

if (operation === 'set' && flag === undefined) {
  writeFileSync(place('record.json'), JSON.stringify(input));
  appendFileSync(place('sets.log'), 'set\n');
}
const record = operation === 'set' ? input : read('record.json');
console.log(JSON.stringify(record === undefined ? { _exist: false } : shown(record)));
