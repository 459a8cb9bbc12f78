import type { Runner } from '../protocol/runner.js';
import { RUN_COMMAND } from '../protocol/test-result.js';
import type { BuiltIn } from './built-in.js';

export function runCommandOnSet(runner: Runner): BuiltIn {
  return {
    type: RUN_COMMAND,
    version: '0.1.0',
    get: (input) => input,
    async set(input, call) {
      const {
        executable,
        arguments: args = [],
        exitCode,
      } = input as { executable: string; arguments?: string[]; exitCode?: number };
      const { configRoot, log } = call;
      // Microsoft's resource runs the command in DSC's own folder. The built-in one has none, and uses the document's.
      const folders = { folder: configRoot, configRoot };
      const command = { title: 'The command', executable, args, expectedExit: exitCode, ...folders, log };
      await runner.run({ ...command, mutating: true, ignoresOutput: true }, () => undefined);
      return input;
    },
  };
}
