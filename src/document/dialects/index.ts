/**
 * The dialects of configuration documents. To add one, add its name to `Dialect`, write its definition in a file beside
 * this one, list it here, and say in `detectDialect` how its files are recognised.
 */
import type { Dialect } from '../../dsc/dialect.js';
import { hasUnitFormat } from '../../dsc/winget-format.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { DialectDefinition } from './definition.js';
import { DSC } from './dsc.js';
import { WINGET_UNITS } from './winget-units.js';
import { isWingetDocument, WINGET } from './winget.js';

export const DIALECTS: Record<Dialect, DialectDefinition> = { dsc: DSC, winget: WINGET, 'winget-0.2': WINGET_UNITS };

/** `chosen` is the program that the settings name. WinGet itself tells its formats apart by their content. */
export function detectDialect(file: SourceFile, chosen?: Dialect): Dialect {
  if (hasUnitFormat(file.value)) return 'winget-0.2';
  return chosen ?? (isWingetDocument(file) ? 'winget' : 'dsc');
}
