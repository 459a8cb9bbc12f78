/** The document rules whose findings the model raises as it loads, binds and plans. */
import type { Level } from '../../findings/finding.js';
import type { RuleId } from '../../findings/rule-ids.js';
import type { Rule } from '../rule.js';

function rule(id: RuleId, level: Level, summary: string, help: string): Rule {
  return { id, level, summary, help };
}

export const RAISED_RULES: readonly Rule[] = [
  rule(
    'document-schema',
    'error',
    'A part of a document is missing or has the wrong shape.',
    'dsc or WinGet refuses the whole file. The message says what is expected there.',
  ),
  rule(
    'unknown-key',
    'error',
    'A document has a key that dsc refuses.',
    'Keys are case-sensitive. Fix its spelling or indentation, or remove it.',
  ),
  rule(
    'unsupported-feature',
    'error',
    'A file uses a feature that the target release of DSC lacks.',
    'Set dsc-version to the release that your machines run, or do without the feature.',
  ),
  rule(
    'deprecated-form',
    'notice',
    'A document uses a form that dsc has deprecated.',
    'It still works, with a warning in the log. The message gives the new form.',
  ),
  rule(
    'condition-not-expression',
    'error',
    'A condition is not an expression that gives a boolean.',
    'dsc refuses a bare boolean, and silently skips the instance for any other value but true.',
  ),
  rule(
    'invalid-result-type',
    'error',
    'A name, a loop count or an output gives a value of the wrong type.',
    'dsc converts nothing. Use string() or int(), or declare the type that it has.',
  ),
  rule(
    'invalid-function',
    'error',
    'A user function is defined twice, or has a name that cannot be called.',
    'Give each function one definition, and a name of letters and digits.',
  ),
  rule(
    'undefined-parameter',
    'error',
    'parameters() names a parameter that is not declared there.',
    'Names are case-sensitive. Groups and included documents inherit no parameters.',
  ),
  rule(
    'undefined-variable',
    'error',
    'variables() names a variable that is not defined there.',
    'A variable can use only those above it. Groups and included documents inherit none.',
  ),
  rule(
    'invalid-parameter-value',
    'error',
    "A default or a supplied value breaks its parameter's type or constraints.",
    'dsc checks every value before anything runs, converts nothing, and measures strings in UTF-8 bytes.',
  ),
  rule(
    'invalid-parameters-file',
    'error',
    'A parameters file is not a map of values under the key parameters.',
    "Put the values under 'parameters:'. Only dsc-gate's own options can do without it.",
  ),
  rule(
    'undeclared-parameter',
    'error',
    'An include passes a value for a parameter that the included document does not declare.',
    'dsc refuses it. Fix the name, or remove the value.',
  ),
  rule(
    'duplicate-resource',
    'error',
    'Two adjacent instances have the same type and name.',
    'Rename one. WinGet needs unique names across types. Where different expressions give one name, dsc runs both, and this is a warning.',
  ),
  rule(
    'invalid-dependency',
    'error',
    'A dependency or reference does not have the form that the dialect needs.',
    "dsc needs resourceId('Owner/Name', 'name'), and WinGet needs the bare name.",
  ),
  rule(
    'unresolved-dependency',
    'error',
    'A dependency or reference names an instance that does not exist, or gives the wrong type for it.',
    'Names are case-sensitive, and so is the type in reference().',
  ),
  rule(
    'circular-dependency',
    'error',
    'Instances, or the defaults of parameters, wait for each other in a cycle.',
    'No order can satisfy them all. Remove one link of the path that the message shows.',
  ),
  rule(
    'invalid-include',
    'error',
    "An include's properties are not what dsc needs.",
    "Give configurationFile or configurationContent as a string. A relative path may not hold '..' or leave the repository through a link.",
  ),
  rule(
    'missing-include',
    'error',
    'An include names a file that does not exist.',
    "Paths are relative to the outermost document's folder, in nested includes too.",
  ),
  rule(
    'include-cycle',
    'error',
    'A document includes itself, directly or through others.',
    'dsc would start itself without end. Remove one of the includes.',
  ),
  rule(
    'unchecked-include',
    'warning',
    'An included document could not be followed.',
    'It lies outside the repository or, as a notice, only a run can compute its path. Use a fixed relative path to have it checked.',
  ),
];
