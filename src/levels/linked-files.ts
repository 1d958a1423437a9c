import { MAX_LINKED_FILES, TooLargeError } from './caps.js';
import type { Downloader } from './download.js';
import { LevelError, messageOf, showPath } from './error.js';
import { Fields } from './fields.js';
import { parseText } from './parse.js';
import type { FindFile } from './read-context.js';

/** The number of connections that browsers open to one HTTP/1 host. */
const PARALLEL_REQUESTS = 6;

type Entry = ReturnType<FindFile>;

/**
 * The files that a level links to. `find` queues a new file, and `fetchPending` downloads the
 * queue.
 */
export class LinkedFiles {
  readonly #entries = new Map<string, Entry>();
  readonly #pending: { url: URL; path: string }[] = [];
  readonly #levelUrl: URL;
  readonly #downloader: Downloader;

  constructor(levelUrl: URL, downloader: Downloader) {
    this.#levelUrl = levelUrl;
    this.#downloader = downloader;
  }

  get hasPending(): boolean {
    return this.#pending.length > 0;
  }

  readonly find: FindFile = (path, from = this.#levelUrl) => {
    const url = resolve(path, from);
    if (!url || !isSameOrigin(url, this.#levelUrl)) {
      return { problem: "It is outside the level's own origin." };
    }
    const known = this.#entries.get(url.href);
    if (known) return known;
    if (this.#entries.size >= MAX_LINKED_FILES) {
      throw new LevelError(`The level links to over ${MAX_LINKED_FILES} files.`);
    }
    this.#entries.set(url.href, 'pending');
    this.#pending.push({ url, path });
    return 'pending';
  };

  async fetchPending(): Promise<void> {
    const queue = this.#pending.splice(0).values();
    const work = async (): Promise<void> => {
      for (const { url, path } of queue) {
        this.#entries.set(url.href, await this.#fetch(url, path));
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, work));
  }

  /** A failure is kept, not thrown: only the reader knows whether a zone needs the file. */
  async #fetch(url: URL, path: string): Promise<Entry> {
    // A redirect must be refused before it is followed. Browsers can tell where one leads only
    // for the page's own origin, so for a level from elsewhere all redirects are refused.
    const init: RequestInit =
      url.origin === globalThis.origin ? { mode: 'same-origin' } : { redirect: 'error' };
    try {
      const file = await this.#downloader.fetchText(url, init);
      return { content: new Fields(parseText(file.text), showPath(path)), url: file.url };
    } catch (error) {
      if (error instanceof TooLargeError) throw error;
      return { problem: messageOf(error) };
    }
  }
}

/** Editors store file paths, in which `#`, `?` and `%` are ordinary characters. */
function resolve(path: string, from: URL): URL | undefined {
  try {
    return new URL(path.replace(/[#?%]/g, encodeURIComponent).replaceAll('\\', '/'), from);
  } catch {
    return undefined;
  }
}

/**
 * Compares protocol and host, because `origin` is "null" for every custom scheme that apps define.
 */
function isSameOrigin(a: URL, b: URL): boolean {
  return a.protocol === b.protocol && a.host === b.host;
}
