import { holdsMoreThan, MAX_XML_NODES } from './caps.js';
import { LevelError, messageOf } from './error.js';

const POLICY_NAME = 'camera-viewport-levels';

interface Policy {
  /** Really a `TrustedHTML`, which TypeScript's DOM types lack. */
  createHTML(text: string): string;
}

let policy: Policy | undefined;

/** The root element of an XML text. */
export function parseXml(text: string): Element {
  if (typeof DOMParser === 'undefined') {
    throw new LevelError('XML needs a DOMParser, and there is none here. Save the file as JSON.');
  }
  // Entities and default attributes let a few bytes expand without bound. Tiled writes neither.
  if (/<!(ENTITY|ATTLIST)/.test(text)) {
    throw new LevelError('The XML declares entities or default attributes, which are refused.');
  }
  if (holdsMoreThan(MAX_XML_NODES, '<=', text)) {
    throw new LevelError(
      `The XML has over ${MAX_XML_NODES} tags and attributes. Save its tile layers as CSV.`,
    );
  }
  const document = parseInert(text);
  const failure = document.querySelector('parsererror');
  if (failure) {
    // Chromium and WebKit put the cause in a div; Firefox puts it first, before the source line.
    const cause = (failure.querySelector('div') ?? failure.firstChild)?.textContent ?? '';
    throw new LevelError(
      `The XML is malformed: ${cause.replace(/\s+/g, ' ').slice(0, 300).trim()}`,
    );
  }
  return document.documentElement;
}

/** Trusted Types guard `DOMParser` even for XML. No node of this document ever reaches a page. */
function parseInert(text: string): Document {
  policy ??= createPolicy();
  try {
    return new DOMParser().parseFromString(policy.createHTML(text), 'application/xml');
  } catch (error) {
    throw new LevelError(
      `The page refused to parse XML (${messageOf(error)}). ` +
        `Allow the Trusted Types policy "${POLICY_NAME}", or save the file as JSON.`,
      { cause: error },
    );
  }
}

function createPolicy(): Policy {
  const rules: Policy = { createHTML: (text) => text };
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  try {
    return trustedTypes?.createPolicy(POLICY_NAME, rules) ?? rules;
  } catch {
    // A page may restrict policy names and still take plain text.
    return rules;
  }
}
