/** Shapes that many cases share. */
export const instance = (keys) => `resources:\n- { name: a, QUIET, ${keys} }`;
export const parameter = (definition, mark = '') =>
  `parameters:\n  p: { ${definition} } ${mark}\nresources:\n- { name: a, type: ECHO, properties: { output: "[string(parameters('p'))]" } }`;
export const include = (properties, mark = '') =>
  `resources:\n- { name: part, type: INCLUDE, properties: { ${properties} } } ${mark}`;
export const NEEDS_SITE = `
  parameters: { site: { type: string } }
  resources:
  - { name: a, type: ECHO, properties: { output: "[parameters('site')]" } }`;
export const WINGET_HEAD = '$schema: WINGET\nmetadata: { winget: { processor: dscv3 } }\n';
