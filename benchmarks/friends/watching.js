// Notes, in a real page, each move with the time of its tap, and each frame with that of its paint.
(() => {
  const now = () => (performance.timeOrigin + performance.now()) / 1000;
  const { parse, stringify } = JSON;
  const codes = new Map();
  const unpainted = [];
  let tappedAt = 0;
  window.noted = { taps: [], shown: [] };

  for (const kind of ["click", "submit"]) addEventListener(kind, () => (tappedAt = now()), true);

  JSON.stringify = (value, ...rest) => {
    if (value?.type === "connect") codes.set(value.id, value.code);
    const command = value?.type === "say" && parse(value.frame);
    if (command?.type === "move")
      window.noted.taps.push([tappedAt, codes.get(value.id), command.seq]);
    return stringify(value, ...rest);
  };

  JSON.parse = (text, ...rest) => {
    const value = parse(text, ...rest);
    if (value?.id && value.frame?.type) unpainted.push([codes.get(value.id) ?? null, text]);
    return value;
  };

  // A message that is posted in an animation frame arrives once that frame has been painted.
  function afterPaint(then) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (then(), port1.close());
    requestAnimationFrame(() => port2.postMessage(null));
  }

  new MutationObserver(() => {
    const drawn = unpainted.splice(0);
    if (drawn.length)
      afterPaint(() => window.noted.shown.push(...drawn.map((each) => [now(), ...each])));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
})();
