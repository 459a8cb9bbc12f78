/** The part of a comment that holds the changes to the desired state. It belongs to all jobs, and the rest to one. */

export interface ChangesBlock {
  /** The whole block, with the hidden lines around it. */
  text: string;
  /** The head of the pull request that it describes. */
  commit?: string;
  /** What a job needs in order to add its own changes, in Base64. */
  data: string;
  /** Whether the block already says that it is outdated. */
  isMarked: boolean;
}

const START = /^<!-- dsc-gate-changes commit=(\w+) data=(\S*) -->/;
const END = '<!-- /dsc-gate-changes -->';
/** No text of a user's starts a line, so none can end the block. An edit in the browser saves CRLF. */
const BLOCK = /^(.*)\s+(<!-- dsc-gate-changes [^]*?\n<!-- \/dsc-gate-changes -->)\s*/;
const OUTDATED = '> [!WARNING]\n> **Outdated.** These changes are those of an older commit of the pull request.';

/** `markdown` ends with an empty line. */
export function writeBlock(commit: string, data: string, markdown: string): string {
  return `<!-- dsc-gate-changes commit=${commit} data=${data} -->\n\n${markdown}${END}`;
}

export function readBlock(text: string): ChangesBlock {
  const [, commit, data = ''] = START.exec(text) ?? [];
  return { text, commit, data, isMarked: text.includes(`\n${OUTDATED}`) };
}

export function markBlock(text: string): string {
  return text.replace('-->', `-->\n\n${OUTDATED}`);
}

/** Takes the block out of a comment, where it follows the marker's line. */
export function splitComment(text: string): { body: string; block?: string } {
  const [found, marker = '', block] = (text.startsWith('<!-- dsc-gate ') && BLOCK.exec(text)) || [];
  return found === undefined ? { body: text } : { body: `${marker}\n\n${text.slice(found.length)}`, block };
}

export function joinComment(body: string, block: string | undefined): string {
  return block === undefined ? body : body.replace('-->', () => `-->\n\n${block}`);
}
