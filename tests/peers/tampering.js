// Makes a page a dishonest one: each of `changes` is a pattern, and what to send in its place.
(() => {
  Object.assign(window, { changes: [], sent: [] });
  const { encode } = TextEncoder.prototype;
  // Trystero turns each message into bytes with this.
  TextEncoder.prototype.encode = function (text) {
    if (!/^(\{"id"|\["greeting")/.test(text)) return encode.call(this, text);
    for (const [pattern, instead] of window.changes)
      text = text.replace(new RegExp(pattern, "g"), instead);
    window.sent.push(text);
    return encode.call(this, text);
  };
})();
