/** Shows each resource call, for `--verbose`. It is redacted with the finished run, when all its secrets are known. */
import { isCi } from '../../base/ci.js';
import { count } from '../../base/count.js';
import { printable, printableLines } from '../../base/printable.js';
import type { InstanceResult } from '../../engine/instance-result.js';
import type { CallRecord, CallRequest } from '../../resources/call-record.js';
import { linesOf, readStderr } from '../../resources/protocol/stderr.js';
import type { View } from '../../secrets/sensitive.js';
import { parseJson, stringifyJson } from '../../value/json.js';
import { entriesOf, equal, get, isObject, keysOf, objectOf, type Value } from '../../value/value.js';
import type { GateResult } from '../outcome.js';
import { redactorOf, type Redactor } from '../redaction/redactor.js';

/** The commands that take and print an instance's state. Any other's output has no form that can be redacted. */
const STATE_OPERATIONS = new Set(['get', 'test', 'set', 'whatIf', 'delete', 'export']);

interface CallView {
  redactor: Redactor;
  view: View;
  instance: InstanceResult;
}

export function renderCalls(run: GateResult, calls: readonly CallRecord[]): string[] {
  const redactor = redactorOf(run);
  const view = isCi(run.env ?? {}) ? 'published' : 'log';
  const instances = new Map(run.outcome.instances.map((each) => [stringifyJson(each.desiredState ?? null), each]));
  const own = new Map(run.outcome.instances.map((each) => [each.desiredState, each]));
  const groups = new Set(run.outcome.instances.map(({ parent }) => parent));

  return calls.map(({ title, executable, request, stdout, stderr, exitCode, failure, milliseconds }) => {
    const properties = request?.properties;
    const instance = properties && (own.get(properties) ?? instances.get(stringifyJson(properties)));
    // A group's state repeats its members' states, but lacks the taints that mark their secrets.
    const hasState =
      instance !== undefined && !groups.has(instance.id) && STATE_OPERATIONS.has(request?.operation ?? '');
    const shown: CallView | undefined = hasState ? { redactor, view, instance } : undefined;
    const prose = (text: string): string => redactor.prose(text, view);
    const subject = instance === undefined ? '' : ` for '${redactor.text(instance.name, view)}'`;
    const ending = prose(failure?.text ?? `exited with code ${exitCode ?? 0}`);
    const details = [
      `command: ${prose(commandOf(executable, request))}`,
      ...(request?.input === undefined ? [] : [`input: ${inputOf(request.input, shown)}`]),
      ...outputOf(stdout, shown).map((text) => `output: ${text}`),
      ...logOf(stderr, shown?.view === 'log', prose).map((text) => `log: ${text}`),
    ];
    const head = printable(`${redactor.identifier(title)}${subject} ${ending} (${Math.round(milliseconds)} ms)`);
    return `${[head, ...details.flatMap(printableLines).map((line) => `  ${line}`)].join('\n')}\n`;
  });
}

function commandOf(executable: string, request: CallRequest | undefined): string {
  const words = (request?.args ?? []).map((arg) =>
    typeof arg === 'string' ? arg : `<${Object.keys(arg as object).find((key) => key.endsWith('Arg')) ?? 'argument'}>`,
  );
  return [executable, ...words].join(' ');
}

function inputOf(input: Value, shown: CallView | undefined): string {
  if (shown === undefined || !isObject(input)) return notShown(stringifyJson(input));
  const { redactor, view, instance } = shown;
  const isDesired = ([key, value]: [string, Value]): boolean => equal(value, get(instance.desiredState, key));
  // An adapter's envelope, or a value that was read from the machine, is redacted as a state is.
  if (!entriesOf(input).every(isDesired)) return stateOf(input, shown);
  const members = entriesOf(input).map(([key, desired]): [string, Value] => {
    const difference = redactor.difference({ property: key, desired }, instance, view);
    return [difference.property, difference.desired ?? null];
  });
  return stringifyJson(objectOf(members));
}

function outputOf(stdout: string, shown: CallView | undefined): string[] {
  if (stdout.trim() === '') return [];
  if (shown === undefined) return [notShown(stdout)];
  const whole = parsed(stdout);
  const values = whole === undefined ? linesOf(stdout).map(parsed) : [whole];
  if (values.every((value) => value !== undefined)) return values.map((value) => stateOf(value, shown));
  return [
    shown.view === 'log' ? shown.redactor.prose(stdout.trim(), 'log') : `${notShown(stdout)}, since it is not JSON`,
  ];
}

function stateOf(state: Value, { redactor, view, instance }: CallView): string {
  const redacted = redactor.state(state, instance, view);
  if (redacted === undefined) return notShown(stringifyJson(state));
  const unnamed = isObject(state) && isObject(redacted) ? keysOf(state).length - keysOf(redacted).length : 0;
  return stringifyJson(redacted) + (unnamed > 0 ? ` and ${count(unnamed, 'key')} that the document does not name` : '');
}

/** With `showsAll` every line is shown. Otherwise only the messages are, which the report has too. */
function logOf(stderr: string, showsAll: boolean, prose: (text: string) => string): string[] {
  if (stderr.trim() === '') return [];
  if (showsAll) return linesOf(prose(stderr));
  const { messages } = readStderr(stderr);
  const others = linesOf(stderr).length - messages.length;
  const lines = messages.map(({ level, message }) => `${level}: ${prose(message)}`);
  return others > 0 ? [...lines, `${count(others, 'line')} not shown`] : lines;
}

function parsed(text: string): Value | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

function notShown(text: string): string {
  return `${count(linesOf(text).length, 'line')} not shown`;
}
