/**
 * The dialects of configuration documents. To add one, add its name to `Dialect`, write its definition in a file beside
 * this one, list it here, and say in `detectDialect` how its files are recognised.
 */
import type { Dialect } from '../../dsc/dialect.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { DialectDefinition } from './definition.js';
import { DSC } from './dsc.js';
import { isWingetDocument, WINGET } from './winget.js';

export const DIALECTS: Record<Dialect, DialectDefinition> = { dsc: DSC, winget: WINGET };

/** The dialect of a file for which the settings name none. */
export function detectDialect(file: SourceFile): Dialect {
  return isWingetDocument(file) ? 'winget' : 'dsc';
}
