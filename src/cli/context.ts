/** The set-up that the action and the command line share. */
import type { Host } from '../base/host.js';
import { runForOutput } from '../commands/gate/deliver.js';
import type { RuntimeContext } from '../commands/runtime-context.js';
import type { Options } from '../config/options.js';
import type { GateResult } from '../report/outcome.js';
import { progressPrinter } from '../report/text/progress.js';
import type { CallRecord } from '../resources/call-record.js';

/** What differs between the action, the command line in a workflow job, and the command line in a terminal. */
export interface EntryContext extends Omit<RuntimeContext, 'progress' | 'install'> {
  /** The host before the job's tokens and channels were taken out of its environment. */
  ownHost: Host;
  log: (text: string) => void;
  /** Whether the log is a terminal, on which progress can be redrawn. */
  interactive: boolean;
  /** Told the folder of the release that `install-dsc` fetched. */
  onInstalled?: (folder: string) => void;
}

/** Calls `work` with all that a command needs, and prints its progress until it ends. */
export async function withRuntime<T>(
  options: Options,
  { ownHost, log, interactive, onInstalled, ...context }: EntryContext,
  work: (context: RuntimeContext) => Promise<T>,
): Promise<T> {
  const printer = progressPrinter({ write: log, sensitive: context.sensitive, interactive });
  const install = async (settled = options): Promise<string> => {
    const { installDsc } = await import('../install/install.js');
    const folder = await installDsc(settled, ownHost, { signal: context.signal });
    onInstalled?.(folder);
    return folder;
  };
  try {
    return await work({ ...context, install, progress: (progress) => printer.progress(progress) });
  } finally {
    printer.close();
  }
}

/** Runs the mode that the options name. */
export async function runMode(options: Options, entry: EntryContext): Promise<GateResult> {
  const calls: CallRecord[] = [];
  const isVerbose = options.verbose || entry.ownHost.env.RUNNER_DEBUG === '1';
  const onCall = isVerbose ? (call: CallRecord) => void calls.push(call) : undefined;
  const run = await withRuntime(options, { ...entry, onCall }, (context) => runForOutput(options, context));
  if (calls.length > 0) {
    const { renderCalls } = await import('../report/text/calls.js');
    for (const text of renderCalls(run, calls)) entry.log(text);
  }
  return run;
}
