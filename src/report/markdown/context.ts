/** What each section of the Markdown page is rendered from. */
import type { Report, ReportInstance } from '../report.js';
import type { ChangeList } from './change-list.js';
import { fileLink } from './escape.js';

export interface MarkdownOptions {
  target: 'summary' | 'comment' | 'check';
  /** The largest size of the page, in UTF-8 bytes. */
  limit: number;
  /** The URL that a file's path is appended to. Without it, files are named but not linked. */
  linkBase?: string;
  label?: string;
  runUrl?: string;
  /** The head of the pull request, by which a reader can tell a comment that is out of date. */
  commit?: string;
  /** How many findings have no annotation. */
  notAnnotated?: number;
  /** The report's changes with their links. Without it they are listed unlinked. */
  changes?: ChangeList;
}

export interface PageContext {
  report: Report;
  options: MarkdownOptions;
  /** The report's instances, less the groups whose status comes from a member. */
  instances: ReportInstance[];
}

/** `file:line`, as a link where the file is in the repository. */
export function linkTo({ options: { linkBase } }: PageContext, file: string, line = 1): string {
  return fileLink(linkBase, file, line);
}
