import { startInBackground } from './background.js';

/**
 * Starts a private X display, and gives the environment for programs that shall use it.
 * Runs then share no pointer or focus with each other, or with the user's desktop.
 */
export async function startDisplay() {
  const { stdout, stop } = startInBackground(
    'Xvfb',
    // -displayfd picks a free number and prints it; -r turns key repeat off, as in other engines.
    ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp', '-noreset', '-r'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const number = await new Promise((resolve, reject) => {
    stdout.once('data', (line) => resolve(Number.parseInt(line)));
    stdout.once('end', () => reject(new Error('Xvfb did not start.')));
  });
  const env = { ...process.env, DISPLAY: `:${number}`, GDK_BACKEND: 'x11' };
  delete env.WAYLAND_DISPLAY;
  return { env, stop };
}
