/** What the panel says of each part, the side that it is seen from, and the room around it. */
export const VIEWS = {
  whole: {
    yaw: 28,
    pitch: 14,
    margin: 0,
    turns: true,
    about: 'Milled from brass and wrapped in leather. Press a dot to look closer.',
  },
  lens: {
    yaw: 24,
    pitch: 20,
    margin: 0.6,
    about: 'A 35 mm f/1.4 that focuses from 40 cm, with a quarter turn of its ring.',
  },
  dial: {
    yaw: -140,
    pitch: 44,
    margin: 1,
    about: 'Shutter speeds lie under your thumb. Leave it on A, and the camera chooses.',
  },
  finder: {
    yaw: 38,
    pitch: 8,
    margin: 1.3,
    about: 'Plain glass shows the world around the frame, with no lag and no blackout.',
  },
  screen: {
    yaw: 168,
    pitch: 6,
    margin: 0.8,
    about: 'Three inches, bright enough for noon, with three buttons beside it.',
  },
};
