/** An item of `dependsOn` that names an instance. */
export function dependencyOn(type: string, name: string): string {
  return `[resourceId('${type}', '${name.replaceAll("'", "''")}')]`;
}
