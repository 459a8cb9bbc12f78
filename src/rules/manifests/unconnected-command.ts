import type { Rule } from '../rule.js';

export const unconnectedCommand: Rule = {
  id: 'unconnected-command',
  level: 'warning',
  summary: "A command cannot receive the instance's properties, or dsc throws its answer away.",
  help: "Properties reach a command through 'input' or a 'jsonInputArg'. What 'test' prints counts only if it has 'return'.",
  checkManifest(manifest, { report }) {
    if (manifest.form !== 'resource') return;
    const add = (name: string, message: string): void => {
      report({ pointer: `${manifest.pointer}/${name}`, onKey: true, message });
    };
    for (const name of ['set', 'whatIf', 'test', 'delete'] as const) {
      const command = manifest[name];
      if (command === undefined) continue;
      const hasArgument = command.args?.some((item) => typeof item === 'object' && 'jsonInputArg' in item) === true;
      if (command.input === undefined && !hasArgument) {
        add(
          name,
          `The '${name}' command never receives the properties. Add 'input: stdin', or a 'jsonInputArg' to its 'args'.`,
        );
      } else if (name === 'test' && command.return === undefined && manifest.kind === 'resource') {
        add(
          name,
          "Without 'return', dsc ignores what 'test' prints and compares the output of 'get'. Add 'return: state'.",
        );
      }
    }
  },
};
