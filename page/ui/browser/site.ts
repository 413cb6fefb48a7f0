// Where this page is, and what kind of host it has.

export const meta = (name: string) =>
  document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

/** Every page is one level deep, so addresses stay relative and work under any sub-path. */
export const BASE = new URL(".", location.href).href;

/** The app, which has a host on this device. It may have come from a server that is one too. */
export const IS_APP = ["device", "both"].includes(meta("host"));

/** The app on a site that only serves files. */
export const IS_STATIC = meta("host") === "device";

/** Names what is kept, since several copies of the static app may share an origin. */
export const OWN_NAME = `ninetynine ${new URL(BASE).pathname}`;
