/** Which of the values in an include's computed `parametersContent` come from a withheld one. */
import type { SensitiveValues, Taint } from '../secrets/sensitive.js';
import { isKnown, isObject, keysOf, type Value } from '../value/value.js';

/**
 * The taint of one value in a text that has `taint`, and whose expression is `written`. A value is free of a plain taint
 * if the expression spells it out, or if it went into the text whole and untainted.
 */
export function taintInText(
  value: Value,
  taint: Taint | undefined,
  written: string,
  sensitive: SensitiveValues,
): Taint | undefined {
  if (taint === undefined || taint.secret) return taint;
  const isPublic = (leaf: Value): boolean => {
    if (typeof leaf === 'string' && sensitive.all.has(leaf)) return false;
    return sensitive.untainted.has(leaf) || (typeof leaf === 'string' && spellsOut(written, leaf));
  };
  return leavesOf(value).every(isPublic) ? undefined : taint;
}

/**
 * The taint of one value in a text whose secrets are unknown values. The secrets' taint hides that of the plain values
 * beside them, so those are recognised by their text.
 */
export function taintBesideSecrets(value: Value, sensitive: SensitiveValues): Taint | undefined {
  const texts = leavesOf(value).filter((leaf) => typeof leaf === 'string');
  if (texts.length === 0) return undefined;
  for (const [known, taint] of sensitive.all) {
    if (!taint.secret && texts.some((text) => text.includes(known))) return taint;
  }
  return undefined;
}

function spellsOut(written: string, text: string): boolean {
  const at = written.indexOf(text);
  return at >= 0 && !/\w/.test(written.charAt(at - 1) + written.charAt(at + text.length));
}

/** The keys and the known scalars of a value. */
function leavesOf(value: Value): Value[] {
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  if (isObject(value)) return [...keysOf(value), ...Object.values(value).flatMap(leavesOf)];
  return isKnown(value) ? [value] : [];
}
