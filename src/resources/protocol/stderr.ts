/** What a resource says on stderr, in each of the forms that DSC's releases and its reference have used. */
import { stripVTControlCharacters } from 'node:util';
import { get, type Value } from '../../value/value.js';
import type { Message } from '../resource.js';
import { distinctErrors, isStackFrame, withoutStack } from './dotnet-error.js';

/** The log levels by the names that resources use. Lines at the level `detail` are recognised and dropped. */
const LEVELS = new Map<string, Message['level'] | 'detail'>([
  ['error', 'error'],
  ['warn', 'warning'],
  ['warning', 'warning'],
  ['info', 'info'],
  ['information', 'info'],
  ['debug', 'detail'],
  ['trace', 'detail'],
]);

const MOST_MESSAGES = 100;
const MOST_QUOTED_LINES = 12;
const LONGEST_LINE = 4000;

export interface ParsedStderr {
  messages: Message[];
  /** The error lines and the lines in no known form: what explains a failure. */
  explanation: string;
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim() !== '');
}

/** A line without colour codes. A long line is left out and not cut, since half a secret can no longer be redacted. */
function cleanLine(line: string): string {
  return line.length > LONGEST_LINE ? `(${line.length} characters left out)` : stripVTControlCharacters(line).trim();
}

function logEntry(line: string): { level: Message['level'] | 'detail'; message: string } | undefined {
  if (!/^\s*\{\s*"/.test(line)) return undefined;
  let record: Value;
  try {
    record = JSON.parse(line) as Value;
  } catch {
    return undefined;
  }
  const fields = get(record, 'fields');
  const forms = [
    [get(record, 'level'), get(fields, 'message') ?? get(fields, 'trace_message') ?? get(record, 'message')],
    ...[...LEVELS.keys()].map((key) => [
      key,
      get(record, key) ?? get(record, key.charAt(0).toUpperCase() + key.slice(1)),
    ]),
  ];
  for (const [name, message] of forms) {
    const level = typeof name === 'string' ? LEVELS.get(name.toLowerCase()) : undefined;
    if (level !== undefined && typeof message === 'string')
      return { level, message: level === 'error' ? withoutStack(message) : message };
  }
  return undefined;
}

export function readStderr(stderr: string): ParsedStderr {
  const messages: Message[] = [];
  const quoted: string[] = [];
  for (const line of linesOf(stderr)) {
    if (isStackFrame(line)) continue;
    const entry = logEntry(line);
    if (entry === undefined || entry.level === 'error') quoted.push(entry?.message ?? line);
    if (entry !== undefined && entry.level !== 'detail') messages.push({ level: entry.level, message: entry.message });
  }
  return {
    messages: headAndTail<Message>(messages, MOST_MESSAGES, (message) => ({ level: 'info', message })).map(
      ({ level, message }) => ({
        level,
        message: cleanLine(message),
      }),
    ),
    explanation: headAndTail(distinctErrors(quoted), MOST_QUOTED_LINES, String).map(cleanLine).join('\n'),
  };
}

/** Keeps the first and the last of too many lines, since some programs name the cause first and others last. */
function headAndTail<T>(lines: T[], most: number, note: (text: string) => T): T[] {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most / 2), note(`(${lines.length - most} lines left out)`), ...lines.slice(-most / 2)];
}
