import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { PROJECT } from './bundle.js';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(PROJECT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

export const readPage = (page) => readFileSync(join(PROJECT, page), 'utf8');

/** The parts of a page by heading, each with its prose, its links and its code fences. */
export function sectionsOf(page) {
  const sections = [];
  const tokens = new MarkdownIt().parse(readPage(page), {});
  tokens.forEach((token, index) => {
    const section = sections.at(-1);
    if (token.type === 'heading_open') {
      sections.push({ page, tag: token.tag, title: tokens[index + 1].content, text: '', links: [], fences: [] });
    } else if (token.type === 'fence') {
      const [language, ...words] = token.info.split(' ');
      section.fences.push({
        language,
        content: token.content,
        ...Object.fromEntries(words.map((word) => word.split('='))),
      });
    } else if (token.type === 'inline' && tokens[index - 1].type !== 'heading_open') {
      section.text += `${token.content}\n`;
      section.links.push(...token.children.flatMap((child) => child.attrGet('href') ?? child.attrGet('src') ?? []));
    }
  });
  return sections;
}

/** Splits a line of shell into the variables that it sets and its words. */
export function readCommand(line) {
  const words = Array.from(
    line.replace(/\s+#.*/, '').matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g),
    (match) => match[1] ?? match[2] ?? match[3],
  );
  const first = words.findIndex((word) => !/^[A-Z_]+=/.test(word));
  return { env: Object.fromEntries(words.slice(0, first).map((word) => word.split('='))), words: words.slice(first) };
}
