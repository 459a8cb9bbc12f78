import type { Rule } from '../rule.js';

export const schemaTooCostly: Rule = {
  id: 'schema-too-costly',
  level: 'warning',
  summary: "A resource's schema took too long to apply, so an instance's properties were not checked.",
  help: 'Look in the schema for a pattern with nested repeats, such as (a+)+, or for references that loop.',
  checkInstance({ desired, schemaProblems }, { report }) {
    for (const problem of schemaProblems) {
      if (problem.rule === this.id) report({ ...problem, pointer: `${desired.instance.pointer}/type` });
    }
  },
};
