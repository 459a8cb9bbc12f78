/** Reads lists, constants and hash tables from tokens. */
import { constantText, type PowerShellToken } from './tokenizer.js';

export type Tokens = readonly PowerShellToken[];

export function textOf(tokens: Tokens): string {
  return tokens
    .map(({ text, children }) => (text === '[' ? `[${children.map((one) => one.text).join('')}]` : text))
    .join('');
}

/** The items of a list whose items are separated by commas, and may run over several lines. */
export function itemsOf(tokens: Tokens): Tokens[] {
  const items: PowerShellToken[][] = [[]];
  for (const token of tokens) {
    if (token.text === ',') items.push([]);
    else if (token.kind !== 'separator') items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}

/** Splits at line breaks and semicolons, except where a line ends with an operator and so goes on. */
export function statementsOf(tokens: Tokens): Tokens[] {
  const statements: PowerShellToken[][] = [[]];
  for (const token of tokens) {
    const last = statements.at(-1) ?? [];
    if (token.kind !== 'separator') last.push(token);
    else if (last.at(-1)?.kind !== 'operator') statements.push([]);
  }
  return statements.filter((statement) => statement.length > 0);
}

/** A quoted string, or a plain decimal number as text. */
export function constantOf(tokens: Tokens): string | undefined {
  const text = textOf(tokens);
  if (/^-?\d+(\.\d+)?$/.test(text)) return text;
  return tokens.length === 1 ? constantText(tokens[0]) : undefined;
}

/** The constant strings of a value that is one string or an array. */
export function stringsOf(tokens: Tokens = []): string[] {
  const items = tokens.flatMap((token) => (token.text === '@(' ? token.children : [token]));
  return items.flatMap((token) => constantText(token) ?? []);
}

/** The values of the hash table that a data file holds, by their keys in lower case. */
export function entriesOfDataFile(tokens: Tokens): Map<string, Tokens> {
  const table = tokens.find(({ kind }) => kind !== 'separator');
  const entries = table?.text === '@{' ? statementsOf(table.children) : [];
  return new Map(entries.map(([key, , ...value]) => [(constantText(key) ?? key?.text ?? '').toLowerCase(), value]));
}
