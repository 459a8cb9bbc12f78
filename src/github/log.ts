/** The runner reads both of our streams for commands. This keeps other people's text from being one. */
import { stripVTControlCharacters } from 'node:util';
import { isSwitchPosition } from '../secrets/secret-names.js';
import type { SensitiveValues } from '../secrets/sensitive.js';

const LINE_END = /\r\n?|\n/;
/** The runner trims a line before it looks for `::`, and to .NET U+0085 is white space too. */
const COMMAND = /^[\s\u0085]*::/;
/** The older form of a command, which counts anywhere in a line. */
const OLD_COMMAND = '##[';
/** What the problem matchers of setup-node and setup-dotnet take for a diagnostic of ESLint or of a compiler. */
const DIAGNOSTIC = /^\s+\d+:\d+\s+(?:error|warning|info)\s|\s(?:error|warning|info)\s+[A-Za-z]+\d+\s*:/;
/** Commands and those matchers are all anchored at the start of a line, and none of them gets past this. */
const MARGIN = ' | ';

/** Masking anything shorter, such as `1` or `true`, would garble the rest of the job. Our own output is redacted anyway. */
const SHORTEST_MASK = 6;
/** The runner searches every later line of the job for each mask, in several encodings. */
const MOST_MASKS = 1000;

/** Text that reads the same, but holds no command. */
export function guardText(text: string, sensitive: SensitiveValues): string {
  return breakOldCommands(text, sensitive, '##\\[')
    .split(LINE_END)
    .map((line) => (COMMAND.test(line) || DIAGNOSTIC.test(stripVTControlCharacters(line)) ? MARGIN + line : line))
    .join('\n');
}

/** JSON that parses to the same value, but holds no command. No line of JSON can begin with `::`. */
export function guardJson(json: string, sensitive: SensitiveValues): string {
  return breakOldCommands(json, sensitive, '##\\u005b', (line) => JSON.stringify(line).slice(1, -1));
}

function breakOldCommands(
  text: string,
  sensitive: SensitiveValues,
  broken: string,
  encode = (line: string) => line,
): string {
  if (!text.includes(OLD_COMMAND)) return text;
  // A supplied value may be a workflow secret, which the runner's mask would miss once we had altered it.
  const lines = [...sensitive.all.keys()].flatMap(maskedLines).filter((line) => line.includes(OLD_COMMAND));
  const forms = lines.flatMap((line) => [encode(JSON.stringify(line).slice(1, -1)), encode(line)]);
  return forms.reduce((rest, form) => rest.replaceAll(form, '***'), text).replaceAll(OLD_COMMAND, broken);
}

/** The runner masks a value of several lines one trimmed line at a time. */
function maskedLines(text: string): string[] {
  return text.split(LINE_END).map((line) => line.trim());
}

/** Gives a function that asks the runner to hide a secret for the rest of the job. */
export function masker(write: (text: string) => void): (secret: string) => void {
  const masked = new Set<string>();
  return (secret) => {
    for (const line of maskedLines(secret)) {
      if (line.length < SHORTEST_MASK || isSwitchPosition(line) || masked.has(line) || masked.size === MOST_MASKS)
        continue;
      masked.add(line);
      // Not core.setSecret, which knows only stdout, where the command line may be printing JSON.
      write(`::add-mask::${line.replaceAll('%', '%25')}\n`);
    }
  };
}
