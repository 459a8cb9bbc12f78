/** Has PowerShell's own parser read scripts, all in one process. None of them is run. */
import type { PowerShellProgram } from '../powershell/command-line.js';
import { splitUsings } from '../powershell/statements.js';
import { tokenize, type PowerShellToken } from '../powershell/tokenizer.js';
import { findExecutable } from '../process/lookup.js';
import { runProcess } from '../process/run.js';
import type { ResourceSetup } from './setup.js';

export interface ScriptSyntaxError {
  start: number;
  end: number;
  /** The parser's name for the error, which quotes nothing. */
  id: string;
  message: string;
}

/**
 * Reads a script from each line and answers with a line, both in base64, so that no code page matters. Errors about a
 * type or a module do not count, since an earlier instance may install it.
 */
const PARSE = `
  $ErrorActionPreference = 'Stop'
  $utf16 = [Text.Encoding]::Unicode
  while ($null -ne ($line = [Console]::In.ReadLine())) {
    $errors = $null
    $text = $utf16.GetString([Convert]::FromBase64String($line.Substring($line.IndexOf(':') + 1)))
    $null = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$null, [ref]$errors)
    $answer = 'parsed'
    foreach ($e in $errors) {
      if ($e.ErrorId -cmatch 'NotFound|Module|Assembly|Dsc') { continue }
      $message = [Convert]::ToBase64String($utf16.GetBytes($e.Message))
      $answer = 'parsed', $e.Extent.StartOffset, $e.Extent.EndOffset, $e.ErrorId, $message -join ' '
      break
    }
    [Console]::Out.WriteLine($answer)
  }`;

/** The first syntax error of each script, or the end of a sentence that says why they could not be parsed. */
export async function parseScripts(
  program: PowerShellProgram,
  scripts: readonly string[],
  { host, options, signal }: Pick<ResourceSetup, 'host' | 'signal'> & { options: { timeout: number } },
): Promise<(ScriptSyntaxError | undefined)[] | string> {
  const executable = findExecutable(host, program);
  if (executable === undefined) return `'${program}' is not on PATH`;
  const input = scripts.map((text) => `:${Buffer.from(withoutLoading(text), 'utf16le').toString('base64')}\n`).join('');
  const args = ['-NoLogo', '-NoProfile', '-NonInteractive', '-Command', PARSE];
  const { stdout, failure } = await runProcess({ host, executable, args, input, timeout: options.timeout, signal });
  const answers = stdout.split(/\r?\n/).filter((line) => line.startsWith('parsed'));
  if (answers.length !== scripts.length) return `'${program}' ${failure?.text ?? 'could not run its parser'}`;
  return answers.map((answer) => {
    const [, start, end, id, message = ''] = answer.split(' ');
    if (id === undefined) return undefined;
    return { start: Number(start), end: Number(end), id, message: Buffer.from(message, 'base64').toString('utf16le') };
  });
}

/**
 * The parser itself loads what `using module`, `using assembly` and a `configuration` block name. This blanks those
 * statements, with every offset kept. A configuration cannot be parsed without its modules, so its script is left out.
 */
function withoutLoading(script: string): string {
  const { tokens } = tokenize(script);
  if (hasConfiguration(tokens)) return '';
  let text = '';
  for (const [first, kind, ...rest] of splitUsings(tokens).usings) {
    if (first === undefined || !/^(?:module|assembly)$/i.test(kind?.text ?? '')) continue;
    const last = rest.at(-1);
    const end = last?.kind === 'separator' ? last.start : script.length;
    text += script.slice(text.length, first.start) + ' '.repeat(end - first.start);
  }
  return text + script.slice(text.length);
}

function hasConfiguration(tokens: readonly PowerShellToken[]): boolean {
  const lists = [tokens];
  for (const list of lists) {
    for (const [index, { text, children }] of list.entries()) {
      const startsStatement = list[index - 1]?.kind !== 'word' && list[index + 1]?.text !== '=';
      if (startsStatement && text.toLowerCase() === 'configuration') return true;
      if (children.length > 0) lists.push(children);
    }
  }
  return false;
}
