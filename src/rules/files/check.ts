/** Checks how a file is saved: its syntax, its tags and its encoding. */
import { DIALECTS } from '../../document/dialects/index.js';
import type { Finding } from '../../findings/finding.js';
import type { DscFile, RuleRequest } from '../rule.js';
import { runRules } from '../run-rules.js';
import { failsOnJsonComment } from './syntax.js';

/** The parser's findings, and those of the rules that read a file. */
export function checkFile(file: DscFile, request: RuleRequest): Finding[] {
  const { source, kind, dialect } = file;
  const ofParser = kind === 'manifest' && failsOnJsonComment(source) ? [] : DIALECTS[dialect].parse(source).problems;
  return [
    ...ofParser.map((finding) => ({ ...finding, file: source.path })),
    ...runRules('checkFile', [file], request, () => ({ file: source, dialect })),
  ];
}
