/** Gives findings their levels, and takes out those that are silenced or repeated. */
import type { IgnoreComments } from '../../config/ignore-comments.js';
import type { Options } from '../../config/options.js';
import { settingFor } from '../../config/settings.js';
import type { Finding, Level } from '../../findings/finding.js';
import { FIXED_RULES } from '../../findings/rule-ids.js';
import type { JudgedFinding } from '../../report/outcome.js';
import { ruleOf } from '../../rules/index.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Repository } from './repository.js';

/** Where no engine is named, the run is embedded and the deployment is taken to be dsc's. */
type LevelOptions = Pick<Options, 'mode' | 'namedEngine'>;

const IF_EMBEDDED = "If you do not deploy with dsc, set 'engine' to 'embedded', which makes this a warning.";

/** A finding with its level in this run, before settings and ignore comments have their say. */
export function withLevel<F extends Finding>(
  finding: F,
  { mode, namedEngine: engine }: LevelOptions,
): F & { level: Level } {
  const { rule, level, dscOnly, message } = finding;
  if (level !== undefined || dscOnly === undefined) return { ...finding, level: level ?? ruleOf(rule).level };
  if (engine === 'dsc') return { ...finding, level: 'error' };
  if (dscOnly === 'documented' || engine === 'embedded' || mode === 'apply') return { ...finding, level: 'warning' };
  return { ...finding, level: 'error', message: `${message} ${IF_EMBEDDED}` };
}

/** Every error keeps its file from running, but for one that concerns only dsc in an embedded run that changes nothing. */
export function stopsRun({ level, dscOnly }: JudgedFinding, { mode, namedEngine: engine }: LevelOptions): boolean {
  return level === 'error' && (dscOnly === undefined || engine === 'dsc' || mode === 'apply');
}

export class Judge {
  readonly #comments = new Map<string, IgnoreComments>();
  readonly #silenced = new Set<string>();

  constructor(private readonly repository: Repository) {}

  get silenced(): number {
    return this.#silenced.size;
  }

  /** Takes in the ignore comments of these files, and gives the mistakes in them. */
  async readComments(files: readonly SourceFile[]): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const file of files) {
      if (file.value === undefined || !file.text.includes('dsc-gate-ignore')) continue;
      const { readIgnoreComments } = await import('../../config/ignore-comments.js');
      const comments = this.#comments.get(file.path) ?? (await readIgnoreComments(file));
      this.#comments.set(file.path, comments);
      for (const problem of comments.problems) findings.push({ ...problem, file: file.path });
    }
    return findings;
  }

  /** `isFixed` picks further findings that no setting or comment may change. */
  applyLevels<F extends Finding>(findings: readonly F[], isFixed?: (finding: F) => boolean): (F & JudgedFinding)[] {
    const { settings, sources } = this.repository;
    return findings.flatMap((finding) => {
      const { rule, file = '' } = finding;
      const level = finding.level ?? ruleOf(rule).level;
      const wasNotRead = file !== '' && sources.get(file)?.value === undefined;
      if (FIXED_RULES.has(rule) || wasNotRead || isFixed?.(finding) === true) return { ...finding, level };
      const chosen = settingFor(settings, file, (layer) => layer.rules?.[rule]) ?? level;
      if (chosen !== 'off' && this.#comments.get(file)?.silences(finding) !== true)
        return { ...finding, level: chosen };
      this.#silenced.add(identityOf(finding));
      return [];
    });
  }
}

function identityOf({ rule, file, pointer, span, range, message }: Finding): string {
  return JSON.stringify([rule, file, pointer, span, range, message]);
}

/** A file that several documents include gives its findings once. */
export function distinct<F extends Finding>(findings: readonly F[]): F[] {
  return [...new Map(findings.map((finding) => [identityOf(finding), finding])).values()];
}
