/** Renders the published view of a report as SARIF 2.1.0, for code scanning. */
import { createHash } from 'node:crypto';
import type * as Sarif from 'sarif';
import { count } from '../base/count.js';
import type { Level } from '../findings/finding.js';
import { LEVEL_RANKS } from '../findings/levels.js';
import type { Rule } from '../rules/rule.js';
import { jsonText } from './json.js';
import { encodePath } from './markdown/escape.js';
import { printable, shorten } from '../base/printable.js';
import type { Report, ReportFinding } from './report.js';

/** Code scanning keeps no more results than this. With each message cut, they also stay under its 10 MB. */
const MOST_RESULTS = 5000;
const LONGEST_TEXT = 1024;

const LEVELS: Record<Level, Sarif.Result.level> = { error: 'error', warning: 'warning', notice: 'note' };

export function renderSarif(report: Report, rules: readonly Rule[]): string {
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const fingerprint = fingerprinter();
  const located = report.findings.filter(({ file }) => file !== undefined);
  const results = located
    .map((finding) => ({ finding, hash: fingerprint(finding) }))
    .sort((a, b) => LEVEL_RANKS[a.finding.level] - LEVEL_RANKS[b.finding.level])
    .slice(0, MOST_RESULTS)
    .map(({ finding, hash }): Sarif.Result => ({
      ruleId: finding.rule,
      ruleIndex: indexes.get(finding.rule),
      level: LEVELS[finding.level],
      message: messageOf(finding.message),
      locations: [locationOf(finding)],
      fixes: fixesOf(finding),
      partialFingerprints: { primaryLocationLineHash: hash },
    }));

  // Code scanning refuses a result without a location, so findings about the whole run are notifications.
  const notifications = report.findings
    .filter(({ file }) => file === undefined)
    .map(({ rule, level, message }): Sarif.Notification => ({
      level: LEVELS[level],
      message: messageOf(`${rule}: ${message}`),
    }));
  if (located.length > results.length) {
    const lost = count(located.length - results.length, 'more finding');
    notifications.push({ level: 'warning', message: messageOf(`Left out to fit code scanning's limit: ${lost}.`) });
  }

  const run: Sarif.Run = {
    tool: { driver: { name: 'dsc-gate', rules: rules.map(describe) } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    columnKind: 'utf16CodeUnits',
    results,
  };
  const log: Sarif.Log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return jsonText(log);
}

function describe({ id, level, summary, help }: Rule): Sarif.ReportingDescriptor {
  return {
    id,
    shortDescription: { text: shorten(summary, LONGEST_TEXT) },
    fullDescription: { text: shorten(`${summary} ${help}`, LONGEST_TEXT) },
    help: { text: help },
    defaultConfiguration: { level: LEVELS[level] },
    properties: { tags: ['dsc'], 'problem.severity': level === 'notice' ? 'recommendation' : level },
  };
}

/** SARIF reads `[text](target)` in a message as a link, and `{0}` as an argument. */
function messageOf(message: string): Sarif.Message {
  const text = shorten(printable(message), LONGEST_TEXT);
  const unlinked = text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
  return { text: unlinked.replace(/\{\d+\}/g, '{$&}') };
}

function locationOf({ file = '', line, column, endLine, endColumn }: ReportFinding): Sarif.Location {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: { uri: encodePath(file), uriBaseId: '%SRCROOT%' }, region } };
}

function fixesOf({ file = '', fix }: ReportFinding): Sarif.Fix[] | undefined {
  if (fix?.edits === undefined) return undefined;
  const replacements = fix.edits.map(({ line, column, endLine, endColumn, text }) => ({
    deletedRegion: { startLine: line, startColumn: column, endLine, endColumn },
    insertedContent: { text },
  }));
  const description = { text: fix.safe ? 'The safe fix.' : 'A possible fix. Check that it is what you meant.' };
  const artifactLocation = { uri: encodePath(file), uriBaseId: '%SRCROOT%' };
  return [{ description, artifactChanges: [{ artifactLocation, replacements }] }];
}

/**
 * Makes fingerprints without line numbers or values, so that an alert survives a move and no secret can be guessed from
 * one.
 */
function fingerprinter(): (finding: ReportFinding) => string {
  const seen = new Map<string, number>();
  return ({ rule, file, anchor }) => {
    const hash = createHash('sha256')
      .update(JSON.stringify([rule, file, anchor]))
      .digest('hex')
      .slice(0, 16);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  };
}
