// The wheel scrolls the manual past an example, until the reader clicks or tabs into it.
addEventListener(
  'wheel',
  (event) => {
    if (window.frameElement && !document.hasFocus()) event.stopPropagation();
  },
  { capture: true },
);
