// The kinds of node. Each paints a picture from its fields and from the pictures at its inputs.

export const PICTURE = { width: 320, height: 200 };
const { width, height } = PICTURE;

const MIXES = { over: 'source-over', keep: 'destination-in', cut: 'destination-out' };

function stack(context, pictures) {
  for (const picture of pictures) if (picture) context.drawImage(picture, 0, 0, width, height);
}

function fade(context, from, to, top, bottom) {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

export const KINDS = {
  Disc: {
    tint: '#ffb454',
    fields: { size: { type: 'range', min: 20, max: 120, value: 78 } },
    paint(context, { size }) {
      context.fillStyle = fade(context, '#ffe98a', '#ff5d73', 92 - size, 92 + Number(size));
      context.arc(width / 2, 92, size, 0, 2 * Math.PI);
      context.fill();
    },
  },
  Stripes: {
    tint: '#ffb454',
    fields: { count: { type: 'range', min: 3, max: 16, value: 8 } },
    paint(context, { count }) {
      const pitch = height / 2 / count;
      context.fillStyle = '#e9ecf4';
      for (let row = 0; row < count; row++) {
        context.fillRect(0, height * 0.45 + row * pitch, width, (pitch * (row + 1)) / count);
      }
    },
  },
  Text: {
    tint: '#ffb454',
    fields: { words: { type: 'text', value: 'Late Summer', maxlength: 24 } },
    paint(context, { words }) {
      context.font = 'italic bold 38px Georgia, serif';
      context.textAlign = 'center';
      context.fillStyle = '#fff6e6';
      context.fillText(words, width / 2, 178, width - 40);
    },
  },
  Sky: {
    tint: '#ffb454',
    fields: { top: { type: 'color', value: '#1b1a55' }, low: { type: 'color', value: '#b23a7a' } },
    paint(context, { top, low }) {
      context.fillStyle = fade(context, top, low, 0, height);
      context.fillRect(0, 0, width, height);
    },
  },
  Mix: {
    tint: '#7fd6e8',
    inputs: ['picture', 'with'],
    fields: { mode: { options: Object.keys(MIXES), value: 'cut' } },
    paint(context, { mode }, [picture, other]) {
      stack(context, [picture]);
      context.globalCompositeOperation = MIXES[mode];
      stack(context, [other]);
    },
  },
  Wave: {
    tint: '#7fd6e8',
    inputs: ['picture'],
    fields: { height: { type: 'range', min: 0, max: 16, value: 4 } },
    paint(context, fields, [picture]) {
      if (!picture) return;
      const step = picture.width / width;
      for (let x = 0; x < width; x++) {
        const y = Math.sin(x / 22) * fields.height;
        context.drawImage(picture, x * step, 0, step, picture.height, x, y, 1, height);
      }
    },
  },
  Poster: {
    tint: '#c5a3ff',
    inputs: ['back', 'middle', 'front'],
    isResult: true,
    paint: (context, _, pictures) => stack(context, pictures),
  },
};
