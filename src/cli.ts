#!/usr/bin/env node
/** The command line: options in, report out. */
import { parseArguments } from './cli/arguments.js';
import { runCommand } from './cli/commands.js';
import { currentHost } from './host.js';

// A reader that has seen enough, such as `head`, must not end a run that is changing the machine.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

// Node would otherwise wait for its compilers and take its heap apart, with nothing left to do.
process.once('beforeExit', (code) => process.exit(code));

const invocation = parseArguments(process.argv.slice(2));
if (typeof invocation === 'number') process.exitCode = invocation;
else void runCommand(invocation, currentHost(), process).then((code) => (process.exitCode = code));
