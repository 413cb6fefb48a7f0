// What only the static app loads.

export { deviceTransport } from "#client/device/transport";
export { HomeNotes, Overlay } from "#features/offline/offline";
