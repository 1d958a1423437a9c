import { spawn } from 'node:child_process';
import { constants } from 'node:os';

// By default these signals end Node without its exit event, which would leave the programs running.
for (const signal of ['SIGTERM', 'SIGHUP']) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Starts a program that ends, with all its children, at `stop()` or when this process does. */
export function startInBackground(program, args, options) {
  // Detached, it leads a process group, which one signal reaches.
  const child = spawn(program, args, { stdio: 'ignore', ...options, detached: true });
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const stop = () => {
    process.off('exit', stop);
    if (isRunning()) process.kill(-child.pid);
  };
  process.on('exit', stop);
  return { stdout: child.stdout, isRunning, stop };
}
