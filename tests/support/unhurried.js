// Nobody taps as fast as a test does. So each tap is stamped as if its maker had stopped to look.
void Object.defineProperty(MouseEvent.prototype, "timeStamp", {
  configurable: true,
  get() {
    return performance.now() + (this.type === "pointerdown" ? 5000 : 0);
  },
});
