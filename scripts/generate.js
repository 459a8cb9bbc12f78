// Runs every generator of src/generated. The validators come first, since they clear the folder.
import { readdirSync } from 'node:fs';

const generators = readdirSync('scripts').filter((name) => name.startsWith('generate-'));
for (const name of generators.sort().reverse()) await import(`./${name}`);
