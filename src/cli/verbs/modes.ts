/** The verbs that the action also has, as its modes. */
import { UsageError } from '../../base/usage-error.js';
import { hasOutputFiles } from '../../commands/gate/deliver.js';
import { OPTIONS, type OptionSpec } from '../../config/option-table.js';
import { MODES, type Mode, type Options } from '../../config/options.js';
import { parseOptions } from '../../config/parse-options.js';
import type { CliProcess } from '../cli-process.js';
import { runMode } from '../context.js';
import { printResult } from '../print.js';
import type { CliVerb } from '../verb.js';

const HELP: Record<Mode, Pick<CliVerb, 'summary' | 'example'>> = {
  validate: { summary: 'Check documents and manifests, without running anything', example: "configs '!configs/old'" },
  test: {
    summary: 'Compare this machine with the documents, and fail on drift',
    example: '--parameters-file prod.yaml',
  },
  'what-if': { summary: 'Preview what apply would change', example: "site.dsc.yaml --parameters 'port: 8080'" },
  apply: { summary: 'Change this machine to match the documents', example: 'base.dsc.yaml site.dsc.yaml' },
  export: {
    summary: "Write this machine's state as a document",
    example: 'query.dsc.yaml --export-file state.dsc.yaml',
  },
};

export const MODE_VERBS = MODES.map((mode): CliVerb => {
  const requiresPaths = mode === 'apply' || mode === 'export';
  const description = requiresPaths
    ? 'Files or globs; ! excludes'
    : 'Files, folders or globs; ! excludes (default: every DSC file in the repository)';
  return {
    name: mode,
    ...HELP[mode],
    operand: { syntax: '[paths...]', description },
    usage: `[options] ${requiresPaths ? '<paths...>' : '[paths...]'}`,
    options: OPTIONS,
    hides: (option) => hasNoEffect(option, mode),
    run({ operands, read }, cli) {
      const options = parseOptions((name) => (name === 'mode' ? mode : read(name)), cli.host);
      return runAndReport({ ...options, paths: operands }, cli);
    },
  };
});

/** An option without effect in a mode is still accepted, so that one script can serve every mode. */
function hasNoEffect({ name, group }: OptionSpec, mode: Mode): boolean {
  if (name === 'expect' || name === 'drift-issue') return true;
  if (name === 'lock-timeout') return mode !== 'apply';
  if (name === 'export-file') return mode !== 'export';
  return mode === 'validate' && (name === 'fail-on-drift' || (group === 'Running' && name !== 'engine'));
}

async function runAndReport(options: Options, cli: CliProcess): Promise<number> {
  if (options.mode === 'export' && options.format !== 'text' && options.exportFile === undefined) {
    throw new UsageError(
      `With --format ${options.format} the report fills standard output. Add --export-file for the document.`,
    );
  }
  const entry = await cli.open(options);
  const { github, streams, host } = cli;
  const result = await runMode(options, entry).catch(async (error: unknown) => {
    if (github !== undefined && options.comment) {
      const { outdateComments } = await import('../../github/publish.js');
      await outdateComments(github.job);
    }
    throw error;
  });

  let code = result.outcome.verdict === 'passed' ? 0 : 1;
  // When one output cannot be written the others still are, since they record what an apply did.
  const onWriteError = (error: unknown): void => {
    code = cli.fail(error);
  };
  await printResult(result, options, { streams, env: host.env, guard: github?.guard }).catch(onWriteError);
  if (hasOutputFiles(options)) {
    const { writeReportFiles } = await import('../../commands/gate/write-outputs.js');
    await writeReportFiles(result, options, github?.guard).catch(onWriteError);
  }
  if (github !== undefined && options.token !== undefined && !entry.signal.aborted) {
    const { publishComment } = await import('../../github/publish.js');
    await publishComment(result, options, github.job, github.log);
  }
  if (code === 0) await result.onDelivered?.();
  return code;
}
