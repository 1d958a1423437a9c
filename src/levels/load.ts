import { show } from '../options/text.js';
import { Downloader } from './download.js';
import { LevelError, showPath } from './error.js';
import { LinkedFiles } from './linked-files.js';
import { parseText } from './parse.js';
import { checkOptions, readData } from './read.js';
import type { Level, LevelOptions } from './types.js';

/**
 * Fetches a level and reads it as `readLevel` does, along with the templates, tilesets and external
 * levels that it needs. Those come from the level's own origin only.
 *
 * Rejects with an error named `LevelError`, which names the file, the object and the cause.
 */
export async function loadLevel(url: string | URL, options: LevelOptions = {}): Promise<Level> {
  checkOptions(options);
  const address = toAbsolute(url);
  const prefix = `${showPath(String(url))}:`;
  const downloader = new Downloader();
  try {
    const file = await downloader.fetchText(address);
    const data = parseText(file.text);
    const links = new LinkedFiles(file.url, downloader);
    // Each pass discovers files for the next one. The longest chain is map, template, tileset.
    let result = readData(data, options, links.find);
    while (links.hasPending) {
      await links.fetchPending();
      result = readData(data, options, links.find);
    }
    for (const warning of result.warnings) console.warn(`loadLevel: ${prefix} ${warning}`);
    return result.level;
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new LevelError(`${prefix} ${error.message}`, { cause: error });
  } finally {
    downloader.stop();
  }
}

function toAbsolute(url: unknown): URL {
  if (typeof url !== 'string' && Object.prototype.toString.call(url) !== '[object URL]') {
    throw new TypeError(`url: ${show(url)} is not a URL. For parsed JSON, use readLevel.`);
  }
  try {
    return new URL(String(url), globalThis.document?.baseURI ?? globalThis.location?.href);
  } catch (error) {
    throw new TypeError(`url: ${show(url)} is not a URL. Outside a page it must be absolute.`, {
      cause: error,
    });
  }
}
