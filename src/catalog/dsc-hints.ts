/** What a message about a schema mismatch adds for DSC's own values: secure wrappers, and expressions without quotes. */
import { isUnquotedCall, QUOTE_IT } from '../dsc/stray-calls.js';
import type { ValueHints } from '../schema/problem.js';
import { get, isSecure } from '../value/value.js';

export const UNWRAP_IT =
  "Pass its text with tryGet(…, 'secureString'), which dsc then no longer hides in its own output.";

export const DSC_HINTS: ValueHints = {
  describe(value) {
    return isSecure(value) ? 'a secure value, which dsc passes on as an object' : undefined;
  },

  adviceOn(value, types, mayQuote) {
    if (get(value, 'secureString') !== undefined && types.includes('string')) return UNWRAP_IT;
    return mayQuote && isUnquotedCall(value) ? QUOTE_IT : undefined;
  },

  refuseWhole(object) {
    return isSecure(object) ? 'cannot take a secure value, which dsc passes on inside a wrapper' : undefined;
  },
};
