// What a host adds to the screens. One that runs on this device has some; a server has none.

const nothing = () => null;

/** @type {Record<"Overlay" | "HomeNotes", () => Children>} */
export const hostParts = { Overlay: nothing, HomeNotes: nothing };
