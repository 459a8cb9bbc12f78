/** Text that is not meant as an expression, and how to write it so that dsc agrees. */

const BRACKET = 0x5b;
const SPACE = 0x20;
const LINE_FEED = 0x0a;
const BYTE_ORDER_MARK = 0xfeff;

/** Whether a string is itself and needs no evaluation. A false answer means only that the parser must decide. */
export function isPlainText(text: string): boolean {
  if (text === '') return false;
  const first = text.charCodeAt(0);
  return first !== BRACKET && first !== BYTE_ORDER_MARK && !isBlank(first) && !text.includes('\0');
}

/** The only white space that dsc skips. */
export function isBlank(code: number): boolean {
  return code === SPACE || code === LINE_FEED;
}

export const QUOTING_ADVICE =
  "write it as [concat('', '…')] with the text in place of the dots, and double each ' in it";

/** A sentence for text that dsc takes for an expression. It never quotes the text, which may be a secret. */
export function literalAdvice(text: string): string {
  if (text.includes('\n')) {
    return `To keep it as text, ${QUOTING_ADVICE}; the '[[' escape cannot keep line breaks.`;
  }
  if (text.startsWith('[')) return "To keep it as text, double the first bracket: start it with '[['.";
  return `To keep it as text, ${QUOTING_ADVICE}; the '[[' escape works only at the very start.`;
}
