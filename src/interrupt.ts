/** Aborts when the process is asked to stop, so that children are ended and the report is still written. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  // SIGBREAK is how the runner follows up on Windows, and SIGHUP is a terminal that was closed.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGBREAK', 'SIGHUP'] as const) {
    process.on(name, () => controller.abort(name));
  }
  return controller.signal;
}
