import * as collections from './collections.js';
import * as language from './language.js';
import * as scalars from './scalars.js';

/** What DSC 3.2 gives, by family. */
export const FAMILIES = { ...scalars, ...collections, ...language };
