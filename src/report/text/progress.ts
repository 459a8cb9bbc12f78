/** Shows that a long run is alive. A quick one prints nothing. */
import { count } from '../../base/count.js';
import type { Progress } from '../../engine/request.js';
import { addressKey } from '../../evaluate/address.js';
import type { Mode } from '../../config/options.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { printable, shorten } from '../../base/printable.js';
import { redactText } from '../../secrets/redact.js';
import { statusWord } from '../wording.js';

export interface ProgressOptions {
  write(text: string): void;
  sensitive: SensitiveValues;
  /** Whether the output is a terminal, where one line can be drawn again and again. */
  interactive: boolean;
}

/** How long a run lasts before its progress is shown. This and the next two times are in milliseconds. */
const QUIET = { terminal: 500, log: 5000 };
const TICK = 250;
const HEARTBEAT = 30_000;
/** The progress line must not wrap, or it could not be erased. */
const WIDTH = 78;
const ERASE_LINE = '\r\x1b[2K';
const VERBS = { test: 'Testing', set: 'Setting', export: 'Exporting' };

type RunningCall = Extract<Progress, { event: 'start' }> & { since: number };

export function progressPrinter(options: ProgressOptions): { progress(progress: Progress): void; close(): void } {
  const { sensitive, interactive } = options;
  const calls = new Map<string, RunningCall>();
  const setting = new Set<string>();
  let mode: Mode = 'test';
  let timer: NodeJS.Timeout | undefined;
  let [finished, nextBeat, drawn] = [0, 0, false];

  // The published view, because a name may be cut, and part of a supplied value would escape a runner's mask.
  const named = ({ name, type }: { name: string; type: string }): string =>
    printable(`${redactText(name, sensitive, 'published')} (${redactText(type, sensitive, 'log')})`);
  const erase = (): void => {
    if (drawn) options.write(ERASE_LINE);
    drawn = false;
  };
  const print = (line: string): void => {
    erase();
    options.write(`${line}\n`);
  };

  const tick = (): void => {
    const now = Date.now();
    if (now < nextBeat) return;
    const [oldest] = calls.values();
    let line = `${count(finished, 'instance')} done`;
    if (oldest !== undefined) {
      const wait = ` for ${duration(now - oldest.since)}${calls.size > 1 ? `, and ${calls.size - 1} more` : ''}`;
      line += `; ${VERBS[oldest.action].toLowerCase()} ${named(oldest)}`;
      line = (interactive ? shorten(line, WIDTH - wait.length) : line) + wait;
    }
    if (interactive) options.write(ERASE_LINE + line);
    else print(line);
    drawn = interactive;
    nextBeat = interactive ? now : now + HEARTBEAT;
  };

  const progress = (event: Progress): void => {
    if (event.event === 'wait') {
      const holder = redactText(event.holder, sensitive, 'log');
      print(`Waiting up to ${event.seconds} s for another apply on this machine: ${holder}`);
      return;
    }
    if (timer === undefined) {
      nextBeat = Date.now() + (interactive ? QUIET.terminal : QUIET.log);
      timer = setInterval(tick, TICK).unref();
    }
    if (event.event === 'plan') {
      mode = event.mode;
      if (mode !== 'apply') return;
      print(`Applying ${count(event.documents.length, 'document')}:`);
      for (const document of event.documents) print(`  ${printable(redactText(document, sensitive, 'log'))}`);
    } else if (event.event === 'start') {
      calls.set(addressKey(event.address), { ...event, since: Date.now() });
      // Each change is logged as it starts, so that a job that is killed still shows how far it got.
      if (event.action !== 'set') return;
      setting.add(addressKey(event.address));
      print(`${VERBS.set} ${named(event)}`);
    } else {
      const key = addressKey(event.address);
      finished++;
      calls.delete(key);
      if (setting.delete(key)) print(`  ${statusWord(event.status, mode)}`);
    }
  };

  const close = (): void => {
    clearInterval(timer);
    erase();
  };
  return { progress, close };
}

function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
