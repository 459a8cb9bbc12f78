import type { Rule } from '../rule.js';

export const circularDependency: Rule = {
  id: 'circular-dependency',
  level: 'error',
  summary: 'Instances, or the defaults of parameters, wait for each other in a cycle.',
  help: 'No order can satisfy them all. Remove one link of the path that the message shows.',
};
