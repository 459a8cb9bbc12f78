/** The statements with which a script may start: `using` and `param`. */
import type { PowerShellToken } from './tokenizer.js';

/** The tokens of each leading `using` statement, and the tokens after the last of them. */
export function splitUsings(tokens: readonly PowerShellToken[]): {
  usings: PowerShellToken[][];
  rest: readonly PowerShellToken[];
} {
  const usings: PowerShellToken[][] = [];
  let current: PowerShellToken[] | undefined;
  for (const [index, token] of tokens.entries()) {
    if (token.kind === 'separator') {
      current?.push(token);
      current = undefined;
    } else if (current !== undefined) current.push(token);
    else if (token.text.toLowerCase() === 'using') usings.push((current = [token]));
    else return { usings, rest: tokens.slice(index) };
  }
  return { usings, rest: [] };
}

/** The script's own `param` block. The word is an ordinary command after any statement other than `using`. */
export function paramBlockOf(tokens: readonly PowerShellToken[]): { start: number; count: number } | undefined {
  const [keyword, list] = splitUsings(tokens).rest.filter(({ kind, text }) => kind !== 'separator' && text !== '[');
  if (keyword?.text.toLowerCase() !== 'param' || list?.text !== '(') return undefined;
  const inside = list.children.filter(({ kind }) => kind !== 'separator');
  const commas = inside.filter(({ text }) => text === ',').length;
  return { start: keyword.start, count: inside.length === 0 ? 0 : commas + 1 };
}
