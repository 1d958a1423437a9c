// The tables of docs/performance.md, which set each job beside its best peer.
import { formatValue } from './format.js';
import { beats, bestPeer } from './measure.js';
import { markdownTable } from './tables.js';

const PICTURE = 'Picture viewer or HTML board';
const CHART = 'Chart';
const CANVAS_GAME = '2D game on a canvas';
const PIXI_GAME = '2D game in PixiJS';
const PRODUCT = 'Product viewer or map in three.js';
const EXISTING_APP = 'Existing three.js app';
const RAW_ORBIT = 'Orbit in raw WebGL';
const LABELS = 'Labels over three.js';
const THIRD_PERSON = 'Third-person game';
const FIRST_PERSON = 'First-person game';
const PANORAMA = 'Panorama';

const BOTH_WITH_THREE = 'Both include three.js.';

// Each line is a job, the name of its measure, and a note for the reader. A fourth item, if there
// is one, names the only peers that count.

const SIZES = [
  [PICTURE, 'Mode `2d` with an HTML layer', 'Both include input.'],
  [CHART, 'Mode `2d` with a Canvas 2D layer', 'Neither includes scales or axes.'],
  [CANVAS_GAME, 'Follow with a Canvas 2D layer', 'Your code draws.'],
  [PIXI_GAME, 'Follow with PixiJS', "Both include PixiJS's WebGL renderer."],
  [PRODUCT, 'Orbit with a three.js layer', `${BOTH_WITH_THREE} Neither has a model loader.`],
  [EXISTING_APP, '`ViewportControls` with three.js', BOTH_WITH_THREE],
  [
    RAW_ORBIT,
    'Orbit with a WebGL layer',
    'The peer includes the parts of three.js that it needs, and no renderer. Ours also has a canvas and a frame loop.',
  ],
  [LABELS, 'Markers with a three.js layer', BOTH_WITH_THREE],
  [THIRD_PERSON, 'Chase with a three.js layer', 'Both include three.js and collisions.'],
  [
    FIRST_PERSON,
    'Fly with a three.js layer',
    `${BOTH_WITH_THREE} The peer has no keys, touch or collisions.`,
  ],
  [
    PANORAMA,
    'Look with a WebGL layer and markers',
    'The peer also draws the panorama, which we leave to you. Its style sheet is left out.',
  ],
  [
    'Everything',
    'Every mode and tag',
    "This is `import 'camera-viewport'`, without widgets or helpers.",
  ],
].map(([job, app, note]) => [job, `${app}, gzipped`, note]);

const SPEEDS = [
  [
    PICTURE,
    'Main thread in a moving frame of HTML',
    'A frame that pans and zooms 2,000 HTML nodes, with painting',
  ],
  [CHART, 'A frame that pans a chart', 'A frame that pans and draws a line of 800 points'],
  [CANVAS_GAME, 'A follow step, by zones', 'Camera maths only: following among 10,000 zones'],
  [PIXI_GAME, 'A moving 2D frame inside limits', 'Camera maths only: an eased pan and zoom'],
  [
    PIXI_GAME,
    'A 2D frame with a new pan in each',
    "Camera maths only: a new pan in each frame, which the peer doesn't ease",
    ['pixi-viewport'],
  ],
  [PRODUCT, '1,000 meshes in `<camera-three-layer>`', 'A frame of 1,000 meshes'],
  [EXISTING_APP, '1,000 meshes under `ViewportControls`', 'A frame of 1,000 meshes'],
  [
    RAW_ORBIT,
    'A frame with nothing to draw',
    'The script of an empty frame. The peer renders an empty three.js scene.',
    ['OrbitControls', 'camera-controls'],
  ],
  [LABELS, '500 markers in view', 'A frame with 500 labels in view, over an empty scene'],
  [LABELS, '2,000 markers, most out of view', 'The same with 2,000 labels, most out of view'],
  [
    THIRD_PERSON,
    'A moving chase frame among 200,000 triangles',
    'Camera maths only: collisions with 200,000 triangles',
  ],
  [
    FIRST_PERSON,
    'A frame that walks past 1,000 meshes',
    'A frame of 1,000 meshes, without collisions',
  ],
  [PANORAMA, 'A frame that turns in a panorama', 'A frame with ten hotspots'],
];

export const isOfAJob = ({ name }) => [...SIZES, ...SPEEDS].some((line) => line[1] === name);

function findIn(items, key, wanted, job) {
  const found = items.find((item) => item[key] === wanted);
  if (found) return found;
  const known = items.map((item) => `\n  ${item[key]}`).join('');
  throw new Error(
    `The job "${job}" in bench/report/jobs.js names "${wanted}", which is none of:${known}`,
  );
}

/** The cells for our figure, the best peer and its figure. The lower figure is bold. */
function compare(measures, [job, name, , peerLabels], format) {
  const { rows, unit } = findIn(measures, 'name', name, job);
  const [ours, ...others] = rows;
  const peer = bestPeer(peerLabels?.map((label) => findIn(others, 'label', label, job)) ?? others);
  if (!peer) return [format(ours.value, unit), 'None measured', ''];
  const figure = (row, other) => {
    const text = format(row.value, unit);
    return beats(row, other) ? `**${text}**` : text;
  };
  return [figure(ours, peer), peer.label, figure(peer, ours)];
}

function jobsTable(heads, lines, measures, format) {
  return markdownTable(
    ['Job', 'camera-viewport', ...heads],
    lines.map((line) => [line[0], ...compare(measures, line, format), line[2]]),
  );
}

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

export const jobSizesTable = (measures) =>
  jobsTable(['Smallest peer', "Peer's size", 'What is counted'], SIZES, measures, kilobytes);

export const jobSpeedsTable = (measures) =>
  jobsTable(['Fastest peer', "Peer's time", 'What is timed'], SPEEDS, measures, formatValue);
