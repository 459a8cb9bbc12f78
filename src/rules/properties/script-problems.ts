/** The part of the rule invalid-script that needs no PowerShell. It is loaded only for a document with scripts. */
import { runnerOfType } from '../../dsc/transitional-types.js';
import { nameOfScript, scriptFinding, type InlineScript } from '../../evaluate/scripts.js';
import type { Finding } from '../../findings/finding.js';
import { paramBlockOf } from '../../powershell/statements.js';
import { tokenize, type PowerShellToken, type TokenProblem } from '../../powershell/tokenizer.js';
import { entriesOf, Unknown } from '../../value/value.js';

/** The first certain failure of each script. */
export function problemsOf(scripts: readonly InlineScript[]): Finding[] {
  return scripts.flatMap((script) => problemOf(script) ?? []);
}

function problemOf(script: InlineScript): Finding | undefined {
  const { tokens, problem } = tokenize(script.text);
  const takesInput = runnerOfType(script.desired.instance.type) === script.program;
  if (problem === undefined) return takesInput ? inputProblem(script, tokens) : undefined;
  return scriptFinding(script, `${nameOfScript(script)} ${describe(problem)}`, problem.start, problem.text.length);
}

function describe({ kind, text, opening }: TokenProblem): string {
  if (kind === 'here-string-header') return `has text after ${text}. Start a here-string's text on the next line.`;
  if (kind === 'unexpected') {
    return opening === undefined
      ? `has a '${text}' that closes nothing. Remove it, or add its opening bracket.`
      : `has a '${text}' where a '${opening}' is still open. Close that first.`;
  }
  if (text === '<#') return "has a comment that never ends. Close it with '#>'.";
  if (/[([{]$/.test(text)) return `has a '${text}' that is never closed. Add its closing bracket.`;
  if (text.length === 1) return 'has a string that never ends. Add its closing quote.';
  return `has a here-string that never ends. Its closing ${text.charAt(1)}@ must start a line, with no more indentation than the script has.`;
}

/** The script resources pass `input` to the one parameter of each script, and refuse any other combination. */
function inputProblem(script: InlineScript, tokens: readonly PowerShellToken[]): Finding | undefined {
  const name = nameOfScript(script);
  const block = paramBlockOf(tokens);
  const input = entriesOf(script.desired.properties ?? {}).find(([key]) => key.toLowerCase() === 'input')?.[1] ?? null;
  if (block === undefined) {
    if (input === null || input instanceof Unknown) return undefined;
    const message = `The instance has 'input', but ${name} has no param block to take it. Start the script with 'param($inputValue)'.`;
    return scriptFinding(script, message);
  }
  if (block.count === 1 && input !== null) return undefined;
  const message =
    block.count === 1
      ? `${name} has a parameter, but the instance has no 'input' for it. Add 'input', or remove the param block.`
      : `${name} has a param block with ${block.count} parameters, but the resource requires exactly one, which takes 'input'. Pass several values as one object.`;
  return scriptFinding(script, message, block.start, 'param'.length);
}
