/** Runs before each test file, and keeps its runs from the machine's real lock and the user's real journal. */
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { ownMachine } from './bundle.js';

const root = join(tmpdir(), `dsc-gate-state-${randomUUID()}`);
process.env.TEST_STATE_ROOT = root;
Object.assign(process.env, ownMachine());
afterAll(() => rmSync(root, { recursive: true, force: true }));
