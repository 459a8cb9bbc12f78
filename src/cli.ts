#!/usr/bin/env node
/** The command line: options in, report out. */
import { parseArguments } from './cli/arguments.js';
import { runCommand } from './cli/commands.js';
import { exitAfter } from './base/exit.js';
import { currentHost } from './base/host.js';

// A failed write must not end a run that is changing the machine. Whoever writes the report checks its own write.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

const invocation = parseArguments(process.argv.slice(2));
if (typeof invocation === 'number') {
  process.exitCode = invocation;
  process.stdout.on('error', () => (process.exitCode = 2));
} else exitAfter(runCommand(invocation, currentHost(), process));
