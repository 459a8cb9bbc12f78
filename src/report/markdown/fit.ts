/** Fits a page into a number of bytes by leaving out whole entries, so that what is left is valid Markdown. */

export interface Section {
  /** The heading. It is not escaped, so it must hold no text of a user's. */
  title: string;
  /** Whether the section is closed until the reader opens it. */
  collapsed?: boolean;
  /** The entries, most important first. Each is a whole block, or a whole item of a list. */
  entries: string[];
  /** How many further entries were not rendered, because they could never fit. */
  beyond?: number;
}

/** Renders items only until they alone overflow the page, so that the time does not grow with what is cut. */
export function entriesWithin<T>(
  limit: number,
  items: readonly T[],
  entryOf: (item: T) => string,
): Pick<Section, 'entries' | 'beyond'> {
  const entries: string[] = [];
  let room = limit;
  for (const item of items) {
    if (room < 0) break;
    const entry = entryOf(item);
    entries.push(entry);
    room -= bytes(entry);
  }
  return { entries, beyond: items.length - entries.length };
}

const CUT_NOTICE = '> [!NOTE]\n> This report was cut to fit. The log and the JSON report hold all of it.\n\n';

function bytes(text: string): number {
  return Buffer.byteLength(text);
}

function render({ title, collapsed, entries, beyond = 0 }: Section, shown = entries.length): string {
  const blocks = entries.slice(0, shown);
  const hidden = entries.length + beyond - shown;
  if (hidden > 0) blocks.push(`_… ${hidden} more not shown._`);
  const isItem = (block: string | undefined): boolean => block?.startsWith('- ') === true;
  const body = blocks.map((block, i) => block + (isItem(block) && isItem(blocks[i + 1]) ? '\n' : '\n\n')).join('');
  return collapsed === true
    ? `<details><summary>${title}</summary>\n\n${body}</details>\n\n`
    : `### ${title}\n\n${body}`;
}

function renderWithin(section: Section, room: number): string {
  const whole = render(section);
  if (bytes(whole) <= room) return whole;
  let left = room - bytes(render(section, 0));
  if (left < 0) return '';
  const shown = section.entries.findIndex((entry) => (left -= bytes(entry) + 2) < 0);
  return render(section, shown < 0 ? section.entries.length - 1 : shown);
}

/**
 * Joins the blocks of `head` and the sections within `limit` bytes. The sections divide the space between them, so that
 * a long one cannot crowd out the rest.
 */
export function fitPage(head: string[], allSections: Section[], limit: number): string {
  const sections = allSections.filter(({ entries }) => entries.length > 0);
  const blocks = head.map((block) => `${block}\n\n`);
  const parts = sections.map((section) => render(section));
  const whole = blocks.join('') + parts.join('');
  if (bytes(whole) <= limit) return whole;

  let room = limit - bytes(CUT_NOTICE);
  const kept = blocks.filter((block) => bytes(block) <= room && (room -= bytes(block)) >= 0);
  if (room < 0) return '';
  const smallestFirst = sections
    .map((section, index) => ({ section, index, size: bytes(parts[index] ?? '') }))
    .sort((a, b) => a.size - b.size);
  smallestFirst.forEach(({ section, index }, done) => {
    const part = renderWithin(section, Math.floor(room / (sections.length - done)));
    parts[index] = part;
    room -= bytes(part);
  });
  return kept.join('') + parts.join('') + CUT_NOTICE;
}
