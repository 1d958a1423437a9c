import { setTimeout as sleep } from 'node:timers/promises';
import { startInBackground } from '../background.js';
import { freePort } from '../free-port.js';

const START_TIMEOUT = 60_000;

/** Starts WebKitWebDriver and its MiniBrowser. `send` posts a classic WebDriver command. */
export async function startWebKitSession(env) {
  const port = await freePort();
  const server = startInBackground('WebKitWebDriver', [`--port=${port}`], { env });

  async function request(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    const deadline = Date.now() + START_TIMEOUT;
    while (!(await request('GET', '/status').catch(() => false))) {
      if (!server.isRunning() || Date.now() > deadline) {
        throw new Error('WebKitWebDriver did not start.');
      }
      await sleep(50);
    }
    const { sessionId } = await request('POST', '/session', { capabilities: {} });
    return {
      send: (path, body) => request('POST', `/session/${sessionId}${path}`, body),
      stop: server.stop,
    };
  } catch (error) {
    server.stop();
    throw error;
  }
}
