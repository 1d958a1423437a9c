/** A stick must lean this far to count. */
const DEAD_ZONE = 0.2;

/** A live `{ lean }` of a stick on screen: `[x, y]` up to a length of 1, or null. */
export function listenToStick(pad) {
  const stick = { lean: null };
  const knob = pad.firstElementChild;
  const lean = (x, y) => {
    const length = Math.hypot(x, y);
    const parts = [x, y].map((part) => part / Math.max(length, 1));
    knob.style.translate = parts.map((part) => `${part * 55}%`).join(' ');
    stick.lean = length > DEAD_ZONE ? parts : null;
  };
  const follow = ({ pointerId, clientX, clientY }) => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { x, y, width } = pad.getBoundingClientRect();
    const reach = width * 0.3;
    lean((clientX - x - width / 2) / reach, (clientY - y - width / 2) / reach);
  };
  pad.addEventListener('pointerdown', (event) => {
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener('pointermove', follow);
  pad.addEventListener('lostpointercapture', () => lean(0, 0));
  pad.addEventListener('contextmenu', (event) => event.preventDefault());
  return stick;
}

/** A browser makes no click of a tap while another finger is down, as on a stick. This does. */
export function letOtherThumbPress(container) {
  container.addEventListener('touchend', (event) => {
    const button = event.target.closest('button');
    const [{ clientX, clientY }] = event.changedTouches;
    const isOnButton = button?.contains(document.elementFromPoint(clientX, clientY));
    if (!isOnButton || !event.touches.length || !event.cancelable) return;
    event.preventDefault();
    button.click();
  });
}
