import { firstShipped } from '../../catalog/catalogue.js';
import type { Rule } from '../rule.js';
import { mayBePowerShell } from './typed-instances.js';

export const unknownResourceType: Rule = {
  id: 'unknown-resource-type',
  level: 'warning',
  summary: "An instance's type is unknown, and nearly the name of a known one.",
  help: "Fix the name. If the type is real, commit a snapshot from 'dsc-gate schemas', which also gets its properties checked.",
  checkInstance(typed, { report }) {
    const { desired, candidates, isUndeclared, index } = typed;
    const { type, pointer } = desired.instance;
    // A type that a later release ships, and a malformed name, have rules of their own.
    if (candidates.length > 0 || firstShipped(type) !== undefined || !/^[\w.]{1,200}\/\w{1,200}$/.test(type)) return;
    const meant = isUndeclared ? index.nearMiss(type) : undefined;
    const ofModules = meant === undefined && mayBePowerShell(typed) ? index.modules?.adviceOnUnknown(type) : undefined;
    const message =
      meant === undefined ? ofModules : `The resource type '${type}' is not known. Did you mean '${meant}'?`;
    if (message === undefined) return;
    const edit = { kind: 'replace', pointer: `${pointer}/type`, from: type, to: meant ?? type } as const;
    report({ pointer: edit.pointer, message, fix: meant === undefined ? undefined : { safe: false, edits: [edit] } });
  },
};
