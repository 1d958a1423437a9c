import { existsSync } from 'node:fs';
import { homedir, machine } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findOnPath, isProgram } from './programs.js';

const PROGRAM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const MESA_LIBRARIES = ['libEGL.so.1', 'libEGL_mesa.so.0', 'libGLESv2.so.2'];

const HOW_TO_GET_CHROME = `The tests need Chrome or Chromium, and found neither. Install one:
  Debian    sudo apt install chromium
  Ubuntu    sudo snap install chromium
  Fedora    sudo dnf install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome
If you have one in an unusual place, set CHROME_PATH to its executable.`;

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  }
  if (process.platform === 'win32') {
    return ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
      .map((variable) => process.env[variable])
      .filter(Boolean)
      .flatMap((folder) =>
        ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe')),
      );
  }
  return [
    '/usr/bin/chromium',
    '/usr/bin/chromium-browser',
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
  ];
}

/** The path of Chrome or Chromium. Throws with advice where there is none. */
export function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) {
    throw new Error(`CHROME_PATH is "${chosen}", which is not a program. Correct it or unset it.`);
  }
  const path = chosen || findOnPath(...PROGRAM_NAMES) || usualPlaces().find(isProgram);
  if (!path) throw new Error(HOW_TO_GET_CHROME);
  return path;
}

function hasMesa() {
  return (
    process.platform === 'linux' &&
    [`/usr/lib/${machine()}-linux-gnu`, '/usr/lib64', '/usr/lib'].some((folder) =>
      MESA_LIBRARIES.every((library) => existsSync(join(folder, library))),
    )
  );
}

/** Flags for a headless Chrome that has WebGL2 with or without a GPU, and stays off the network. */
export function chromeArgs() {
  return [
    // Mesa comes first because SwiftShader's 24-bit depth acts as float, which hides z-fighting.
    ...(hasMesa()
      ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist']
      : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']),
    // Chrome refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    '--disable-sync',
    '--no-first-run',
    '--js-flags=--expose-gc',
  ];
}

/** Starts a headless Chrome. Of two flags with one name, the one in `extraArgs` counts. */
export function launchChrome(extraArgs = []) {
  return puppeteer.launch({
    executablePath: findChrome(),
    args: [...chromeArgs(), ...extraArgs],
    defaultViewport: { width: 1000, height: 800 },
    timeout: 120_000,
  });
}
