/** The PowerShell scripts that a document holds, and where each part of them is written. */
import { runnerOfType } from '../dsc/transitional-types.js';
import type { Finding } from '../findings/finding.js';
import { powerShellProgram, readCommandLine, type PowerShellProgram } from '../powershell/command-line.js';
import { child } from '../value/pointer.js';
import { entriesOf, get, type Value } from '../value/value.js';
import type { DesiredInstance } from './desired-state.js';

export interface InlineScript {
  desired: DesiredInstance;
  program: PowerShellProgram;
  /** The property that holds the script. */
  key: string;
  text: string;
  /** For a command, the index of its first argument. */
  firstArgument?: number;
}

const MOF_SCRIPT = /^(?:PSDscResources\/|PSDesiredStateConfiguration\/|xPSDesiredStateConfiguration\/x)Script$/i;
const SCRIPT_KEY = /^(?:get|set|test)Script$/i;
/** Text without any of these has no bracket, quote or block comment. */
const OPENS_OR_CLOSES = /[()[\]{}'"\u2018-\u201e]|<#/;

function mayBeUnbalanced(text: Value): boolean {
  return typeof text === 'string' && OPENS_OR_CLOSES.test(text);
}

/** The scripts whose whole text is known. Without `withPlain`, commands that cannot be unbalanced are left out. */
export function scriptsOf(instances: readonly DesiredInstance[], withPlain: boolean): InlineScript[] {
  const scripts: InlineScript[] = [];
  for (const desired of instances) {
    const { properties, instance } = desired;
    const runner = runnerOfType(instance.type) ?? (MOF_SCRIPT.test(instance.type) ? 'powershell' : undefined);
    if (runner === undefined || properties === undefined) continue;
    if (runner !== 'command') {
      for (const [key, text] of entriesOf(properties)) {
        if (typeof text === 'string' && SCRIPT_KEY.test(key)) scripts.push({ desired, program: runner, key, text });
      }
      continue;
    }
    const { executable, arguments: args } = properties;
    if (typeof executable !== 'string' || !Array.isArray(args) || !(withPlain || args.some(mayBeUnbalanced))) continue;
    const program = powerShellProgram(executable);
    const line = program && readCommandLine(program, args);
    if (program === undefined || line?.runs !== 'command') continue;
    const parts = args.slice(line.index);
    if (!parts.every((part) => typeof part === 'string')) continue;
    scripts.push({ desired, program, key: 'arguments', text: parts.join(' '), firstArgument: line.index });
  }
  return scripts;
}

/** What a message calls the script. */
export function nameOfScript({ key, firstArgument }: InlineScript): string {
  return firstArgument === undefined ? `'${key}'` : 'The PowerShell command';
}

/** A finding on a part of a script, or on the whole value if the script is computed or `start` is absent. */
export function scriptFinding(script: InlineScript, message: string, start?: number, length = 1): Finding {
  const { desired, key, firstArgument } = script;
  let pointer = child(`${desired.pointer}/properties`, key);
  let [written, value] = [get(desired.instance.properties, key), get(desired.properties, key)];
  let offset = start ?? 0;
  if (firstArgument !== undefined && Array.isArray(value) && Array.isArray(written)) {
    const args = value as string[];
    let index = firstArgument;
    while (index < args.length - 1 && offset > (args[index] ?? '').length) offset -= (args[index++] ?? '').length + 1;
    [pointer, written, value] = [`${pointer}/${index}`, written[index], args[index]];
  }
  // The value of a string that starts with `[[` lacks the first of the two.
  const shift = typeof value === 'string' && start !== undefined ? [value, `[${value}`].indexOf(written as string) : -1;
  return {
    rule: 'invalid-script',
    file: desired.file,
    pointer,
    span: shift < 0 ? undefined : [offset + shift, offset + shift + length],
    message,
    level: desired.skipped ? 'warning' : undefined,
    defaultOf: desired.defaults.get(key),
  };
}
