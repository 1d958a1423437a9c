// The lettering, the leather and the screen, painted on canvases.
import { CanvasTexture, RepeatWrapping, SRGBColorSpace } from 'three';

function paint(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  draw(context);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

/** Labels around a disc, `step` degrees apart and centred on its top. The middle one is marked. */
export const roundFace = (labels, { step, size, radius }) =>
  paint(1024, 1024, (context) => {
    context.fillStyle = '#121316';
    context.fillRect(0, 0, 1024, 1024);
    context.font = `600 ${size}px system-ui, sans-serif`;
    labels.forEach((label, index) => {
      context.setTransform(
        new DOMMatrix().translate(512, 512).rotate((index - (labels.length - 1) / 2) * step),
      );
      context.fillStyle = label === 'A' ? '#ffb454' : '#eee';
      context.fillText(label, 0, -radius);
    });
  });

/** Labels in a row, on nothing. */
export const lettering = (labels, colour, width = 1024) =>
  paint(width, 128, (context) => {
    context.font = '600 84px system-ui, sans-serif';
    context.fillStyle = colour;
    labels.forEach((label, index) => {
      context.fillText(label, (width * (index + 0.5)) / labels.length, 66);
    });
  });

export function leatherGrain() {
  const texture = paint(128, 128, (context) => {
    context.fillStyle = '#999';
    context.fillRect(0, 0, 128, 128);
    for (let index = 0; index < 1400; index++) {
      // Irrational steps spread the pebbles evenly, with no rows.
      const [x, y] = [0.7548777, 0.5698403].map((step) => ((index * step) % 1) * 128);
      context.fillStyle = `hsl(0 0% ${60 + 30 * Math.sin(index * index)}%)`;
      context.beginPath();
      context.arc(x, y, 2.2, 0, 2 * Math.PI);
      context.fill();
    }
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.setScalar(0.3);
  return texture;
}

/** Hills at dusk, under the exposure's figures. */
export const screenPicture = () =>
  paint(900, 540, (context) => {
    const sky = context.createLinearGradient(0, 0, 0, 380);
    ['#2b3378', '#b5688f', '#ffc78a'].forEach((colour, stop) => sky.addColorStop(stop / 2, colour));
    context.fillStyle = sky;
    context.fillRect(0, 0, 900, 540);
    context.fillStyle = '#fff1cf';
    context.arc(600, 270, 48, 0, 2 * Math.PI);
    context.fill();
    ['#96608c', '#5d4378', '#33295a', '#17152e'].forEach((colour, row) => {
      context.beginPath();
      for (let x = 0; x <= 900; x += 6) {
        const ridge = 30 * Math.sin(x / 130 + row * 2.3) + 9 * Math.sin(x / 41 + row * 5);
        context.lineTo(x, 310 + row * 52 + ridge);
      }
      context.lineTo(900, 540);
      context.lineTo(0, 540);
      context.fillStyle = colour;
      context.fill();
    });
    context.font = '600 26px system-ui, sans-serif';
    context.fillStyle = '#fff';
    ['1/250', 'f/5.6', 'ISO 200'].forEach((text, index) =>
      context.fillText(text, 250 + index * 200, 512),
    );
  });
