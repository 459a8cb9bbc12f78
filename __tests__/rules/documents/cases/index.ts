/**
 * Documents with the findings that they must give, as comments on the lines. `dsc` says what dsc 3.2.3 does with
 * `config test`, where that was asked: it `works`, it `fails`, or it `strays`, exiting with 0 without doing what was meant.
 */
import { dependencies } from './dependencies.js';
import { groups } from './groups.js';
import { includes } from './includes.js';
import { loops } from './loops.js';
import { names } from './names.js';
import { parameters } from './parameters.js';
import { preview } from './preview.js';
import { structure } from './structure.js';
import { winget } from './winget.js';

export const CASES = {
  structure,
  'preview forms': preview,
  parameters,
  'variables, functions and outputs': names,
  dependencies,
  loops,
  groups,
  includes,
  WinGet: winget,
};
