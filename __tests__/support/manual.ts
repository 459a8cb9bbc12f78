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

/** The parts of a page by heading, each with its prose, its links and its code, fenced or indented. */
export function sectionsOf(page, text = readPage(page)) {
  const sections = [];
  const tokens = new MarkdownIt().parse(text, {});
  tokens.forEach((token, index) => {
    const section = sections.at(-1);
    if (token.type === 'heading_open') {
      sections.push({ page, tag: token.tag, title: tokens[index + 1].content, text: '', links: [], fences: [] });
    } else if (token.type === 'fence' || token.type === 'code_block') {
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

/** Splits a call of dsc-gate into the variables that it sets and its arguments. */
export function readCommand(line) {
  const words = Array.from(
    line.replace(/\s+#.*/, '').matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g),
    (match) => match[1] ?? match[2] ?? match[3],
  );
  const first = words.findIndex((word) => !/^[A-Z_]+=/.test(word));
  const env = Object.fromEntries(words.slice(0, first).map((word) => word.split('=')));
  return { env, args: words.slice(first + (words[first] === 'node' ? 2 : 1)) };
}

export const SECTIONS = PAGES.flatMap((page) => sectionsOf(page));

/**
 * The first fence of a language under a heading, for a test that runs all of it. Give it literal strings:
 * e2e/manual-guard.test.ts reads the calls to learn which fences have a test of their own.
 */
export function example(page, title, language) {
  const fence = findFence(SECTIONS, page, title, language);
  if (fence === undefined) throw new Error(`${page} has no ${language} example under '${title}'.`);
  return fence.content;
}

export function findFence(sections, page, title, language) {
  const section = sections.find((one) => one.page === page && one.title === title);
  return section?.fences.find((fence) => fence.language === language && !fence.file);
}

export const isAboutRules = ({ page }) => page.startsWith('docs/rules/');

/** Pages whose steps build on each other. e2e/walkthroughs.test.ts runs all of their fences, in order. */
export const WALKTHROUGHS = ['docs/tutorial.md', 'docs/writing-a-resource.md'];

/** The lines of a shell fence, less blank ones and comments. */
export const linesOf = (fence) => fence.content.split('\n').filter((line) => !/^\s*(#|$)/.test(line));

/** Whether a line only calls dsc-gate, with nothing that would need a shell. */
const isOurs = (line) =>
  /^([A-Z_]+=\S+ )*(dsc-gate|node dist\/cli\/index\.js) [^|&;<>$`*\\]*$/.test(line.replace(/'[^']*'|\s+#.*/g, ''));

/** What gate/manual.test.ts takes from a section: the fences that it writes as files, and the lines that it runs. */
export function sampleOf(section) {
  if (WALKTHROUGHS.includes(section.page)) return { files: [], commands: [] };
  if (isAboutRules(section) && section.tag !== 'h2') return { files: [], commands: [] };
  const nameOf = (fence) => fence.file ?? fence.link;
  const files = section.fences.filter(
    (fence) => nameOf(fence) && fence === section.fences.find((other) => nameOf(other) === nameOf(fence)),
  );
  const commands = section.fences
    .filter((fence) => fence.language === 'sh' && !nameOf(fence))
    .flatMap(linesOf)
    .filter(isOurs);
  return { files, commands };
}
