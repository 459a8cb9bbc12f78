/**
 * Ends the process with the code that `work` gives, once all output is written. Left to itself, Node would first wait
 * for its compilers and take its heap apart, and would end work that can never finish with the code 0.
 */
export function exitAfter(work: Promise<number>, own: Pick<NodeJS.Process, 'once' | 'exit'> = process): void {
  let code: number | undefined;
  void work.then((given) => (code = given));
  own.once('beforeExit', () => {
    if (code === undefined) throw new Error('it was left waiting for something that can no longer happen.');
    own.exit(code);
  });
}
