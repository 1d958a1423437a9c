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

  async #readBody(response: Response): Promise<Uint8Array> {
    // The header may be absent, or count compressed bytes, so the stream is counted too.
    checkSize(Number(response.headers.get('content-length')));
    const chunks: Uint8Array[] = [];
    const reader = response.body?.getReader();
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
      this.#bytes += next.value.length;
      checkSize(this.#bytes);
      chunks.push(next.value);
    }
    return concatenate(chunks);
  }
}

function concatenate(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Both editors write UTF-8, but a file may since have been through another program. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

function decodeLegacy(bytes: Uint8Array): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf-?8)([\w-]+)/i.exec(start)?.[1];
  try {
    return new TextDecoder(declared ?? 'windows-1252').decode(bytes);
  } catch (error) {
    throw new LevelError(`The encoding ${declared} is unknown. Save as UTF-8.`, { cause: error });
  }
}
