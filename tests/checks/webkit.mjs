// WebKitGTK, through the few commands of plain WebDriver that the smoke test needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { program } from '../../scripts/toolchain.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Opens an address, and returns what the async function `probe` makes of `input` there. */
export async function evaluateInWebKit(address, probe, input) {
  const port = await freePort();
  program('xauth', { apt: 'xauth' });
  const parameters = ['--auto-servernum', program('WebKitWebDriver', { apt: 'webkit2gtk-driver' }), `--port=${port}`];
  const driver = spawn(program('xvfb-run', { apt: 'xvfb' }), parameters, { stdio: 'ignore', detached: true });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => false)); tries++)
      await setTimeout(200);
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    await send('POST', `/session/${sessionId}/url`, { url: address });
    const script = `return (${probe})(arguments[0])`;
    const result = await send('POST', `/session/${sessionId}/execute/sync`, { script, args: [input] });
    await send('DELETE', `/session/${sessionId}`);
    return result;
  } finally {
    process.kill(-driver.pid); // the whole group: the display, the driver and the browser
  }
}
