/** Keeps one issue about a fleet: open and up to date while a machine does not comply, and closed when all do. */
import { createHash } from 'node:crypto';
import { count } from '../base/count.js';
import { printable, shorten } from '../base/printable.js';
import type { Options } from '../config/options.js';
import { renderOverviewMarkdown } from '../report/fleet/markdown.js';
import type { FleetMachine, Overview } from '../report/fleet/overview.js';
import type { Api, ApiPurpose } from './api.js';
import type { Job } from './job.js';

const PURPOSE: ApiPurpose = { action: 'keep the drift issue', permission: 'issues: write' };
const BODY_LIMIT = 65_536;
const LABEL_LIMIT = 100;
const MOST_PAGES = 50;
/** This many machines fill a third of the issue. */
const MOST_REMEMBERED = 2500;
/** The hidden first line: whose issue it is, and a hash for each machine that did not comply. */
const MARKER = /^<!-- dsc-gate drift-issue=(\w+) machines=([\w,]*) -->/;

interface ListedIssue {
  number: number;
  body?: string | null;
  user: { login: string } | null;
  pull_request?: object;
}

interface OwnIssue {
  number: number;
  body: string;
  machines: string[];
}

/** `number` is that of the issue, if there is one. A failure of the API gives a warning, and is not thrown. */
export async function keepDriftIssue(
  overview: Overview,
  options: Options,
  job: Job | undefined,
): Promise<{ number?: number; warning?: string }> {
  const api = job?.api;
  if (job === undefined || api === undefined) {
    return { warning: 'Could not keep the drift issue: it needs a workflow job and a token.' };
  }
  const number = await api.attempt(PURPOSE, () => updateIssue(api, overview, options, job));
  return { number, warning: api.warning };
}

async function updateIssue(api: Api, overview: Overview, options: Options, { env }: Job): Promise<number | undefined> {
  // Another workflow, label or matrix leg is about other machines, and must not close this issue.
  const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*/, '') ?? env.GITHUB_WORKFLOW;
  const key = hash([
    workflow,
    options.label,
    options.environment,
    options.matrix === 'null' ? undefined : options.matrix,
  ]);
  const creator = await api.login();
  const own = (issues: ListedIssue[]): OwnIssue[] =>
    issues.flatMap(({ number, body, user, pull_request: pull }) => {
      const [, owner, machines = ''] = MARKER.exec(body ?? '') ?? [];
      // Anyone can paste a marker.
      if (owner !== key || user?.login !== creator || pull !== undefined) return [];
      return { number, body: body ?? '', machines: machines.split(',').filter(Boolean) };
    });
  const listOpen = async (): Promise<OwnIssue[]> =>
    own(await api.list((rest, common) => rest.issues.listForRepo({ ...common, creator, state: 'open' }), MOST_PAGES));
  const edit = (number: number, fields: object): Promise<unknown> =>
    api.request((rest, common) => rest.issues.update({ ...common, issue_number: number, ...fields }));

  const [issue, ...duplicates] = (await listOpen()).sort((a, b) => a.number - b.number);
  // Two runs at once can each have made an issue.
  for (const { number } of duplicates) await edit(number, { state: 'closed', state_reason: 'not_planned' });
  const unreported = options.expect === undefined ? withoutReport(issue?.machines ?? [], overview) : [];
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run } = env;
  const runUrl = name && run ? `${server}/${name}/actions/runs/${run}` : undefined;
  const body = bodyOf(overview, key, unreported, { label: options.label, runUrl });

  if (overview.compliant && unreported.length === 0) {
    if (issue !== undefined) await edit(issue.number, { body, state: 'closed', state_reason: 'completed' });
    return issue?.number;
  }
  if (issue !== undefined) {
    if (issue.body !== body) await edit(issue.number, { body });
    return issue.number;
  }
  const latest = { creator, state: 'closed', sort: 'updated', per_page: 100 } as const;
  const [closed] = own(await api.request((rest, common) => rest.issues.listForRepo({ ...common, ...latest })));
  if (closed !== undefined) {
    await edit(closed.number, { body, state: 'open' });
    return closed.number;
  }
  const suffix = options.label === undefined ? '' : ` (${shorten(printable(options.label), LABEL_LIMIT)})`;
  const title = `DSC drift: not all machines comply${suffix}`;
  const created = await api.add(
    (rest, common) => rest.issues.create({ ...common, title, body }),
    async () => (await listOpen())[0],
  );
  return created.number;
}

function bodyOf(
  overview: Overview,
  key: string,
  unreported: string[],
  page: { label?: string; runUrl?: string },
): string {
  const failing = overview.machines
    .filter(({ status }) => status !== 'compliant')
    .flatMap((one) => idsOf(one)[0] ?? []);
  const machines = [...new Set([...unreported, ...failing])].slice(0, MOST_REMEMBERED);
  let head = `<!-- dsc-gate drift-issue=${key} machines=${machines.join(',')} -->\n\n`;
  if (unreported.length > 0) {
    head += `> [!WARNING]\n> This issue stays open for ${count(unreported.length, 'machine')} that did not comply earlier and sent no report now. If a machine is retired, list the others in \`expect\`, or close this issue.\n\n`;
  }
  return head + renderOverviewMarkdown(overview, { ...page, limit: BODY_LIMIT - head.length });
}

/** Without `expect`, only the issue knows which machines must report before it may close. */
function withoutReport(remembered: string[], { machines }: Overview): string[] {
  const reported = new Set(machines.flatMap(idsOf));
  return remembered.filter((id) => !reported.has(id));
}

/** The hashes by which a later run knows a machine, the most exact first. A hosted runner without a label has none. */
function idsOf({ host, label }: FleetMachine): string[] {
  const names = [host === undefined ? [] : [[host, label]], label === undefined ? [] : [[label]]].flat();
  return names.map((parts) => hash(parts.map((part) => part?.toLowerCase())).slice(0, 8));
}

function hash(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
