import type { Rule } from '../rule.js';

/** The parser and the evaluator raise these. */
export const EXPRESSION_RULES: readonly Rule[] = [
  {
    id: 'invalid-expression',
    level: 'error',
    summary: 'A string that dsc takes for an expression is not a valid one.',
    help: 'dsc evaluates every string that starts with a bracket. Fix the syntax, or double the first bracket to keep a single line as text.',
  },
  {
    id: 'empty-string',
    level: 'error',
    summary: 'An empty string stands where the target version of DSC fails on one.',
    help: "Before 3.3, dsc cannot evaluate an empty string. Write \"[concat('', '')]\", or leave the value out.",
  },
  {
    id: 'unknown-function',
    level: 'error',
    summary: 'An expression calls a function that neither DSC nor the document defines.',
    help: "Function names are case-sensitive, and DSC lacks some of ARM's. Correct the name.",
  },
  {
    id: 'misplaced-function',
    level: 'error',
    summary: 'A function is called where dsc does not allow it.',
    help: 'Some functions work only in one place, such as utcNow() in a default and copyIndex() in a loop. Move the call.',
  },
  {
    id: 'invalid-argument-count',
    level: 'error',
    summary: 'A function is given too few or too many arguments.',
    help: 'dsc fails when it reaches the call. Give the function the arguments that it takes.',
  },
  {
    id: 'invalid-argument-type',
    level: 'error',
    summary: 'A function is given an argument of a type that it does not take.',
    help: 'dsc converts nothing by itself. Convert the value with string(), int() or bool().',
  },
  {
    id: 'invalid-argument-value',
    level: 'error',
    summary: 'A function is given a value that it cannot work with.',
    help: 'dsc fails when it reaches the call. Correct the value; if() does not guard it, since both branches are evaluated.',
  },
  {
    id: 'invalid-accessor',
    level: 'error',
    summary: 'An expression reads a member or an item that is not there.',
    help: 'Keys are case-sensitive and indexes count from 0. Correct the accessor, or use tryGet() for what may be absent.',
  },
  {
    id: 'invalid-lambda',
    level: 'error',
    summary: 'A lambda is malformed, gives the wrong type, or reads a variable that it does not have.',
    help: 'A lambda has one or two quoted names and a call as its body, and is passed to map() or filter().',
  },
  {
    id: 'invalid-function-result',
    level: 'error',
    summary: 'A user function gives a value of another type than its output declares.',
    help: 'dsc checks the result of each call. Change the type or the value.',
  },
  {
    id: 'invalid-array-item',
    level: 'error',
    summary: 'An expression that is an item of an array in properties gives something other than a string.',
    help: 'dsc fails on such an item. Build the whole array in one expression.',
  },
  {
    id: 'nested-array',
    level: 'error',
    summary: 'An array stands directly inside an array in properties.',
    help: 'dsc refuses it, with or without expressions. Move the outer array into a variable.',
  },
  {
    id: 'missing-envvar',
    level: 'error',
    summary: 'A run reads an environment variable that is not set.',
    help: 'envvar() has no fallback. Set the variable, or use a parameter with a default.',
  },
  {
    id: 'ignored-format',
    level: 'warning',
    summary: 'A format asks for something that dsc silently leaves undone.',
    help: 'format() pads nothing, and utcNow() copies the tokens that it does not know. The text will not be what it seems to ask for.',
  },
  {
    id: 'reference-actual-state',
    level: 'warning',
    summary: 'An expression reads actualState from reference(), which is already the state.',
    help: 'Older documentation shows this form, and dsc fails on it. The embedded engine accepts it. Remove the accessor.',
  },
  {
    id: 'secure-accessor',
    level: 'error',
    summary: 'An expression reads into a secure object in a way that dsc gets wrong.',
    help: 'dsc wraps the value after each step, so it fails or wraps twice. The embedded engine gives the value meant. Take one step in each call.',
  },
  {
    id: 'dsc-crash',
    level: 'error',
    summary: 'A function is given a value on which dsc crashes.',
    help: 'The embedded engine gives the value meant, but dsc aborts with no result. Avoid the value.',
  },
];
