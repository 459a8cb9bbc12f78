/** The `format` by which a plan file is told from any other JSON. */
export const PLAN_FORMAT = 'dsc-gate-plan';
