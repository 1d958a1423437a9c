import { show } from '../options/text.js';
import { checkSize, holdsMoreThan, MAX_JSON_CONTAINERS } from './caps.js';
import { LevelError, messageOf, showPath } from './error.js';
import { tmxToJson } from './tmx.js';
import { parseXml } from './xml.js';

/** The data in a JSON or XML text. The content decides which it is, since file names vary. */
export function parseText(source: string): unknown {
  checkSize(source.length);
  // This also drops a byte-order mark.
  const text = source.trimStart();
  if (text === '') throw new LevelError('The file is empty.');
  if (text.slice(0, 8).includes('\0')) {
    throw new LevelError('The file is binary, or UTF-16 that was read as UTF-8. Save it as UTF-8.');
  }
  if (/^<(!doctype html|html)/i.test(text)) {
    throw new LevelError('The file is a web page. Servers often send one for a wrong path.');
  }
  if (text.startsWith('<')) return tmxToJson(parseXml(text));
  if (text.startsWith('{')) return parseJson(text);
  if (/^.{1,1000}\.(tmj|tmx|json|ldtkl?)$/i.test(text)) {
    throw new LevelError(`${showPath(text)} is a file's name, not its text. Use loadLevel.`);
  }
  throw new LevelError(`The file is neither a JSON object nor XML: it starts with ${show(text)}.`);
}

function parseJson(text: string): unknown {
  if (holdsMoreThan(MAX_JSON_CONTAINERS, '{[', text)) {
    throw new LevelError(`The JSON has over ${MAX_JSON_CONTAINERS} objects and lists.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new LevelError(`The JSON is malformed: ${messageOf(error)}`, { cause: error });
  }
}
