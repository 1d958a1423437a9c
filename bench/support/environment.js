import { availableParallelism, cpus, loadavg, machine, type } from 'node:os';
import { markdownTable } from '../report/tables.js';
import { peerVersions } from './prepare.js';

export async function describeEnvironment(lab) {
  const renderer = await lab.evaluate('camera-viewport', () => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  const isSoftware = /llvmpipe|softpipe|swiftshader|basic render/i.test(renderer);
  const peers = Object.entries(peerVersions()).map((peer) => peer.join(' '));
  return markdownTable(
    ['Part', 'Used'],
    [
      ['Browser', `${await lab.browserVersion()}, headless`],
      ['Renderer', `${renderer}${isSoftware ? ', a **software** renderer' : ''}`],
      ['CPU', `${cpus()[0].model}, ${availableParallelism()} cores, ${type()} ${machine()}`],
      ['Load', `${loadavg()[0].toFixed(1)} as the run began`],
      ['Peers', peers.join(', ')],
    ],
  );
}
