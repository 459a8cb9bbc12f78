import type { Rule } from '../rule.js';

export const resourceFailed: Rule = {
  id: 'resource-failed',
  level: 'error',
  summary: 'A resource failed, hung or gave an answer that cannot be used.',
  help: "The message holds the resource's own words. A preview goes on with whatever does not depend on the instance, and apply stops.",
};
