import { isUnquotedCall, QUOTE_IT } from '../../dsc/stray-calls.js';
import { needsVersion, releaseNote, supports } from '../../dsc/versions.js';
import { isPlainText } from '../../expression/plain-text.js';
import { child, type Pointer } from '../../value/pointer.js';
import { isCall, search } from '../../value/search.js';
import type { Value } from '../../value/value.js';
import type { Rule, RuleContext } from '../rule.js';

const EMBEDDED_CALL = /\[(parameters|variables|envvar)\('[^'\n]*'\)\]/;

export const unevaluatedExpression: Rule = {
  id: 'unevaluated-expression',
  level: 'error',
  summary: 'An expression stands where dsc takes it for plain text.',
  help: 'dsc evaluates neither strings nested in a variable or a default, nor brackets in the middle of text. Make the whole value one expression, in quotes.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { scope, containers } = evaluated;
    for (const [name, value] of scope.variables) {
      const pointer = child(`${scope.pointer}/variables`, name);
      if (isUnquotedCall(value)) context.report({ pointer, message: QUOTE_IT });
      else checkNested(context, value, pointer, 'a variable');
    }
    for (const { defaultValue = null, pointer, secure, type } of scope.parameters.values()) {
      // Under any other type, the default has a finding for being an array.
      if (type === 'array' && isUnquotedCall(defaultValue)) {
        context.report({ pointer: `${pointer}/defaultValue`, message: QUOTE_IT });
      } else if (!secure) checkNested(context, defaultValue, `${pointer}/defaultValue`, 'a default');
    }
    const plainNames = scope.role !== 'adapter' && !supports(context.version, 'nameExpressions');
    for (const instance of scope.instances) {
      if (plainNames && isCall(instance.name)) {
        const message = needsVersion('An expression as a name', 'nameExpressions', context.version);
        context.report({ rule: 'unsupported-feature', pointer: `${instance.pointer}/name`, message });
      }
      if (containers.has(instance)) continue;
      for (const { pointer, value } of search(instance.properties, isStrayCall)) {
        if (Array.isArray(value)) {
          context.report({ pointer: `${instance.pointer}/properties${pointer}`, message: QUOTE_IT });
          continue;
        }
        const { index = 0, 0: call = '' } = EMBEDDED_CALL.exec(value as string) ?? {};
        const message = `Brackets in the middle of text are not evaluated. Build the whole text with concat() or format().${releaseNote(context.version, 'format')}`;
        const location = {
          pointer: `${instance.pointer}/properties${pointer}`,
          span: [index, index + call.length] as const,
        };
        // The text may be meant for something else that reads expressions.
        context.report({ ...location, message, level: 'warning' });
      }
    }
  },
};

function isStrayCall(value: Value): boolean {
  if (typeof value !== 'string') return isUnquotedCall(value);
  return value.indexOf('[', 1) > 0 && isPlainText(value) && EMBEDDED_CALL.test(value);
}

function checkNested(context: RuleContext, value: Value | undefined, at: Pointer, holder: string): void {
  if (typeof value === 'string') return;
  for (const { pointer } of search(value, isCall)) {
    const message = `dsc does not evaluate strings inside ${holder}'s object or array, so this stays text. Build the whole value with createObject() or createArray().${releaseNote(context.version, 'createObject')}`;
    context.report({ pointer: at + pointer, message });
  }
}
