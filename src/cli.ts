#!/usr/bin/env node
/** The command line: options in, report out. */
import { parseArguments, type ParsedArguments } from './cli/arguments.js';
import { CliProcess } from './cli/cli-process.js';
import { exitAfter } from './base/exit.js';
import { currentHost } from './base/host.js';

// A failed write must not end a run that is changing the machine. Whoever writes the report checks its own write.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

async function main({ verb, ...args }: ParsedArguments): Promise<number> {
  const cli = new CliProcess(currentHost(), process);
  process.on('uncaughtException', (error) => process.exit(cli.fail(error)));
  try {
    return await verb.run(args, cli);
  } catch (error) {
    return cli.fail(error);
  }
}

const invocation = parseArguments(process.argv.slice(2));
if (typeof invocation === 'number') {
  process.exitCode = invocation;
  process.stdout.on('error', () => (process.exitCode = 2));
} else exitAfter(main(invocation));
