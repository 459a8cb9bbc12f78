/** Aborts when the process is asked to stop, so that children are ended and the report is still written. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  // SIGBREAK is how the runner follows up on Windows, and SIGHUP is a terminal that was closed.
  // Resources lead process groups of their own, so a signal that ended only this process would leave them running.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGBREAK', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM'] as const) {
    process.on(name, () => controller.abort(name));
  }
  return controller.signal;
}
