// Input past a stated limit is refused in a process with little memory, and before it is killed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

const MEGABYTES = 256;
const KILLED_AFTER = 60_000;

const map = (layers) =>
  `{"orientation":"orthogonal","width":1,"height":1,"tilewidth":1,"tileheight":1,"layers":${layers}}`;
const group = '[{"type":"group","name":"g","layers":';
const zone = '{"id":1,"x":0,"y":0,"width":1,"height":1}';
const zoneLayer = `[{"type":"objectgroup","name":"camera","objects":[@]}]`;
const around = (text, code) =>
  text
    .split('@')
    .map((part) => JSON.stringify(part))
    .join(` + ${code} + `);

const CASES = {
  'text of 100 MB': [`new FollowCamera({ position: '1 '.repeat(5e7) })`, /1000 characters/],
  'a list of a billion numbers': [`new FollowCamera({ position: Array(1e9) })`, /not 2 numbers/],
  'a billion zones': [`new FollowCamera({ zones: Array(1e9) })`, /at most 10000 zones/],
  'a level of 70 MB': [`readLevel(' '.repeat(7e7) + '{}')`, /64 MB/],
  'a level with 100,000 zones': [
    `readLevel(${around(map(zoneLayer), `Array(1e5).fill('${zone}').join()`)})`,
    /10,?000/,
  ],
  'groups 10,000 deep': [
    `readLevel(${around(map('@'), `'${group}'.repeat(1e4) + '[]' + '}]'.repeat(1e4)`)})`,
    /64/,
  ],
};

for (const [name, [call, message]] of Object.entries(CASES)) {
  test(`refuses ${name}`, () => {
    const script = `
      import { FollowCamera } from 'camera-viewport/core';
      import { readLevel } from 'camera-viewport/levels';
      try { ${call}; } catch (error) { console.log(error.message); }`;
    const flags = [`--max-old-space-size=${MEGABYTES}`, '--input-type=module'];
    const options = { input: script, encoding: 'utf8', timeout: KILLED_AFTER };
    const printed = execFileSync(process.execPath, flags, options);
    assert.match(printed, message);
    assert.ok(printed.length < 500, printed);
  });
}
