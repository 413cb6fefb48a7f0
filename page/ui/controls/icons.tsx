const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14",
  log: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18zM8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  sound: "M4 10v4h4l5 4V6l-5 4zM16 9c2 2 2 4 0 6M19 6c3 4 3 8 0 12",
  muted: "M4 10v4h4l5 4V6l-5 4zM17 10l4 4M21 10l-4 4",
  bot: "M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2",
  away: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
  phone: "M7 3h10v18H7zM11 18h2",
  cards: "M4 7h10v14H4zM9 4l11 2-3 13",
  learn: "M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  hide: "M3 10c4 6 14 6 18 0M6 13l-2 3M12 15v3M18 13l2 3",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 11h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 11h4",
  tv: "M3 5h18v12H3zM8 21h8",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  friends: "M9 4a4 4 0 100 8 4 4 0 000-8zM2 21c0-8 14-8 14 0M16 4c5 1 5 7 0 8M19 16q3 1 3 5",
  sums: "M7 3v8M3 7h8M14 7h7M4 14l6 6M10 14l-6 6M14 15h7M14 19h7",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  key: "M8 8a4 4 0 100 8 4 4 0 000-8zM12 12h10M18 12v4M21 12v3",
  today: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M11 16h2",
  tick: "M5 13l5 5 9-12",
};
export type Suit = "S" | "H" | "D" | "C";

export const FILLS = {
  S:
    "M12 1C9 6 2 9 2 14a4.6 4.6 0 008.7 2C10.5 19 9.5 21 8 23h8" +
    "c-1.5-2-2.5-4-2.7-7A4.6 4.6 0 0022 14C22 9 15 6 12 1z",
  H: "M12 22C8 17 1.5 13.5 1.5 8A5.4 5.4 0 0112 6.2 5.4 5.4 0 0122.5 8c0 5.5-6.5 9-10.5 14z",
  D: "M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11z",
  C:
    "M12 1a5 5 0 00-3.6 8.4A5 5 0 1010.8 16C10.5 19 9.5 21 8 23h8" +
    "c-1.5-2-2.5-4-2.8-7a5 5 0 102.4-6.6A5 5 0 0012 1z",
  shield: "M12 1l9 3v7c0 6-4 10-9 12-5-2-9-6-9-12V4z",
};

export type IconName = keyof typeof STROKES;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={STROKES[name]} />
  </svg>
);

/** A suit, or the shield. */
export const Pip = ({ name }: { name: keyof typeof FILLS }) => (
  <svg class={`pip pip-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={FILLS[name]} />
  </svg>
);
