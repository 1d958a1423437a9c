import { checkSize } from './caps.js';
import { LevelError, messageOf } from './error.js';

/** Fetches the files of one level, and stops once together they pass the size limit. */
export class Downloader {
  readonly #controller = new AbortController();
  #bytes = 0;

  /** Ends the transfers that are still running. */
  stop(): void {
    this.#controller.abort();
  }

  /** The file's text, and its address after redirects. */
  async fetchText(url: URL, init: RequestInit = {}): Promise<{ text: string; url: URL }> {
    try {
      const response = await fetch(url, { ...init, signal: this.#controller.signal });
      if (!response.ok) {
        await response.body?.cancel();
        throw new LevelError(`The server answered ${response.status}.`);
      }
      return { text: decode(await this.#readBody(response)), url: new URL(response.url || url) };
    } catch (error) {
      if (error instanceof LevelError) throw error;
      // `fetch` doesn't tell a refused redirect from a network failure.
      const hint = init.mode || init.redirect ? ' The cause may be a refused redirect.' : '';
      throw new LevelError(`The request failed (${messageOf(error)}).${hint}`, { cause: error });
    }
  }

  async #readBody(response: Response): Promise<ArrayBuffer> {
    // The header may be absent, or count compressed bytes, so the stream is counted too.
    checkSize(Number(response.headers.get('content-length')));
    const chunks: BlobPart[] = [];
    const reader = response.body?.getReader();
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
      this.#bytes += next.value.length;
      checkSize(this.#bytes);
      chunks.push(next.value);
    }
    return new Blob(chunks).arrayBuffer();
  }
}

/**
 * Decodes strict UTF-8, which Tiled and LDtk write. Guessing an encoding would silently garble
 * names.
 */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new LevelError('The file is not UTF-8 text. Save it as UTF-8.', { cause: error });
  }
}
