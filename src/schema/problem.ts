/** What a schema check takes and returns. */
import type { Finding } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import type { Pointer } from '../value/pointer.js';
import type { Value } from '../value/value.js';

/** The caller's own words for values that mean more to it than their JSON does. Undefined leaves the usual words. */
export interface ValueHints {
  /** Names the kind of a value that has the wrong type, after `but is`. */
  describe?(value: Value): string | undefined;
  /** A sentence on how to give a value one of these types. */
  adviceOn?(value: Value, types: readonly string[], mayQuote: boolean): string | undefined;
  /** For an object whose keys the author did not write: a clause that replaces the messages about its unknown keys. */
  refuseWhole?(object: Value): string | undefined;
}

export interface ExplainOptions {
  /** The location of the checked value in its file. */
  pointer: Pointer;
  rule: RuleId;
  unknownKeyRule?: RuleId;
  /** Names the whole value, such as `the manifest`. */
  subject?: string;
  /** Whether a message may quote the value at this pointer, relative to the whole. Secrets are never quoted. */
  mayQuote?: (pointer: Pointer) => boolean;
  /** Whether the unknown value at this pointer has a declared type, which the schema may then refuse. */
  hasDeclaredType?: (pointer: Pointer) => boolean;
  /** Replaces the advice on how to write a value, where the value at this pointer is computed and not written. */
  adviceOnComputed?: (pointer: Pointer, types: readonly string[]) => string | undefined;
  hints?: ValueHints;
}

/** The parts of the message about a key that an object may not have. */
export interface UnknownKey {
  key: string;
  /** Names the object, such as `'set'` or `the manifest`. */
  holder: string;
  /** A sentence, such as `Remove it.` */
  advice: string;
}

export interface SchemaProblem extends Finding {
  unknownKey?: UnknownKey;
  /** For an unknown key, the key that was probably meant. */
  meant?: string;
  /** For a wrong type or choice, the message without the actual value, such as `'port' must be an integer`. */
  requirement?: string;
  /** The keys of which the object needs one. */
  missingKeys?: string[];
  /** Whether the schema refuses every value of this value's type. */
  isWrongType?: boolean;
}

/** Words an unknown key. `consequence` is a clause such as `so the program ignores it`. */
export function unknownKeyMessage({ key, holder, advice }: UnknownKey, consequence?: string): string {
  return `'${key}' is not a key of ${holder}${consequence === undefined ? '' : `, ${consequence}`}. ${advice}`;
}
