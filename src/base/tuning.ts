/** Sets V8's flags for a short run, which is over before the defaults pay off. docs/performance.md has the effect. */

/** Less text than this is checked before V8 optimises anything, and a changed flag slows the loading of Node's modules. */
const ENOUGH_CHARACTERS = 32 * 1024;

const FLAGS = [
  // The slowest of its compilers takes a whole core, for code that arrives too late.
  '--no-turbofan',
  // Young objects then reuse a few megabytes, where each fresh page would have to be mapped and cleared.
  '--semi-space-growth-factor=1',
  // These two shorten a server's pauses. Here they only add work.
  '--no-incremental-marking',
  '--no-parallel-scavenge',
];

function setFlag(flag: string): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}

/** Gives a function that is told the length of each file, and sets the flags once there is enough to gain. */
export function tuner(
  release: string = process.versions.v8,
  set: (flag: string) => void = setFlag,
): (characters: number) => void {
  // Flags change between releases of V8, and before this one nothing would stand in for that compiler.
  let left = release.startsWith('13.') ? ENOUGH_CHARACTERS : Infinity;
  return (characters) => {
    if ((left -= characters) > 0) return;
    left = Infinity;
    for (const flag of FLAGS) set(flag);
  };
}

/** Call this with the length of each file before it is parsed. V8's flags belong to the process, so there is one count. */
export const tuneV8 = tuner();
