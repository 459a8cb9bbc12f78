import { firstShipped } from '../../catalog/catalogue.js';
import type { Rule } from '../rule.js';

export const unknownResourceType: Rule = {
  id: 'unknown-resource-type',
  level: 'warning',
  summary: "An instance's type is unknown, and nearly the name of a known one.",
  help: "Fix the name. If the type is real, commit a snapshot from 'dsc-gate schemas', which also gets its properties checked.",
  checkInstance({ desired: { instance }, isUndeclared, index }, { report }) {
    // A type that a later release ships, and a malformed name, have rules of their own.
    if (!isUndeclared || firstShipped(instance.type) !== undefined) return;
    const meant = /^[\w.]{1,200}\/\w{1,200}$/.test(instance.type) ? index.nearMiss(instance.type) : undefined;
    if (meant === undefined) return;
    const message = `The resource type '${instance.type}' is not known. Did you mean '${meant}'?`;
    report({ pointer: `${instance.pointer}/type`, message });
  },
};
