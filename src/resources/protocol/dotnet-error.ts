/** Reduces what .NET and PowerShell print for an exception to the sentence that the resource gave. */

/** A line of a .NET stack trace. Unlike a frame of Node's, it has no space before its bracket. */
const FRAME = /^\s+(at [^\s(]+\(.*\)( in .*)?|--- End of .* ---)\s*$/;
/** An error record as `Format-List` prints it, which DSC's scripts do for an error that they did not expect. */
const RECORD = /^Exception +: (.*?)^TargetObject +:/ms;
const WRAPPERS = [
  /\b(System|Microsoft)\.[\w.]{1,100}Exception( \(\w+\))?: /g,
  /The running command stopped because the preference variable "\w+" or common parameter is set to Stop: /g,
];
/** The last line of every failure of DSC's PowerShell adapter. */
const REFERRAL = 'Errors were captured during script execution. Check previous error traces for details.';

export function isStackFrame(line: string): boolean {
  return FRAME.test(line);
}

export function withoutStack(message: string): string {
  const exception = RECORD.exec(message.slice(0, 100_000))?.[1];
  const lines = (exception ?? message).split('\n');
  // Format-List wraps long frames, so all that follows the first is dropped.
  const first = exception === undefined ? -1 : lines.findIndex((line) => /^\s+at [^\s(]+(\(|\s*$)/.test(line));
  const kept = (first < 0 ? lines : lines.slice(0, first)).filter((line) => !isStackFrame(line)).join('\n');
  const isPowerShells = exception !== undefined || /^(Script failed with|Exception calling)/.test(message);
  return isPowerShells ? WRAPPERS.reduce((text, wrapper) => text.replace(wrapper, ''), kept) : kept;
}

/** The errors that say something new. DSC's adapter reports one failure up to three times. */
export function distinctErrors(errors: readonly string[]): string[] {
  if (!errors.includes(REFERRAL)) return [...errors];
  const seen: string[] = [];
  const kept = errors.filter((error) => {
    const text = error.replace(/\s+/g, '');
    const isRepeat = text.startsWith('Exceptioncalling"Invoke"') && seen.slice(-3).some((one) => text.includes(one));
    seen.push(text);
    return error !== REFERRAL && !isRepeat;
  });
  return kept.length > 0 ? kept : [REFERRAL];
}
