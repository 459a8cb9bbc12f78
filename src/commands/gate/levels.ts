/** Applies a repository's settings and ignore comments to findings. `findings/` decides what they mean. */
import type { IgnoreComments } from '../../config/ignore-comments.js';
import { settingFor } from '../../config/settings.js';
import { byText } from '../../findings/duplicates.js';
import type { Finding, LeveledFinding } from '../../findings/finding.js';
import { ownLevel, withLevel, type LevelOptions } from '../../findings/levels.js';
import { overriddenLevel, type Overrides } from '../../findings/overrides.js';
import { ruleOf } from '../../rules/index.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Repository } from './repository.js';

export class Levels {
  readonly #comments = new Map<string, IgnoreComments>();
  readonly #silenced = new Set<string>();
  readonly #overrides: Overrides;

  constructor({ settings, sources }: Repository) {
    this.#overrides = {
      settingFor: ({ rule, file = '' }) => settingFor(settings, file, (layer) => layer.rules?.[rule]),
      isIgnored: (finding) => this.#comments.get(finding.file ?? '')?.silences(finding) === true,
      isUnparsed: (file) => file !== '' && sources.get(file)?.value === undefined,
    };
  }

  /** How many different findings have been silenced. */
  get silenced(): number {
    return this.#silenced.size;
  }

  /** Reads the ignore comments of these files, and returns the mistakes in them. */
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

  /** Gives findings their final levels, and drops those that are silenced. `isFixed` picks those that nothing may change. */
  apply<F extends Finding>(findings: readonly F[], isFixed?: (finding: F) => boolean): (F & LeveledFinding)[] {
    return findings.flatMap((finding) => {
      const own = ownLevel(finding, ruleOf(finding.rule).level);
      const level = isFixed?.(finding) === true ? own : overriddenLevel(finding, own, this.#overrides);
      if (level !== 'off') return { ...finding, level };
      this.#silenced.add(byText(finding));
      return [];
    });
  }

  /** Like `apply`, for the findings of validation, whose levels also depend on the engine. */
  applyToValidation(findings: readonly Finding[], options: LevelOptions): LeveledFinding[] {
    return this.apply(findings.map((finding) => withLevel(finding, ruleOf(finding.rule).level, options)));
  }
}
