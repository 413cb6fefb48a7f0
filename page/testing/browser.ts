// Enough of a browser for the page's logic to run in Node. Import it before anything else.

import "fake-indexeddb/auto";
import { Window } from "happy-dom";

const window = new Window({ url: "http://localhost/" });
const { document, history, localStorage, location, navigator, sessionStorage } = window;
const globals = {
  ...{ window, document, history, localStorage, location, navigator, sessionStorage },
  MouseEvent: window.MouseEvent,
  KeyboardEvent: window.KeyboardEvent,
  addEventListener: window.addEventListener.bind(window),
  removeEventListener: window.removeEventListener.bind(window),
};
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, configurable: true });
