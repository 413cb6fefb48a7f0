// Each bot's own face, by its name. A bot's voice is the pitch of its beep.

import { both, oval, ovals, slab, type Shape } from "./drawing";

const [STEEL, GOLD, RED] = ["#aeb9c6", "#ffc93c", "#ef5a4c"];
const SCREEN: Shape = ["#e6fbff", slab(-5, 28, 24, 6)];

export const ROBOTS: Record<string, Shape[]> = {
  pip: [
    ["none", "M0 -11V-18"],
    ["#6cc644", both("M0 -18Q-2 -27 -11 -25Q-9 -17 0 -18Z")],
    [STEEL, slab(1, 46, 11, 3)],
    ["#8fdc7a", slab(-11, 38, 34, 10)],
    SCREEN,
  ],
  dot: [
    ["none", "M0 -13V-20"],
    [RED, oval(0, -22, 4)],
    ["#ff9ec4", oval(0, 5, 21, 19)],
    ["#fff", ovals(7, -9, 1.6) + ovals(17.5, 6, 1.6), 0],
    SCREEN,
  ],
  bolt: [
    [GOLD, "M3 -28L-7 -17H-1L-3 -9L8 -21H2Z"],
    [STEEL, both("M-19 0L-25 2L-25 11L-19 13Z")],
    ["#ffb02e", slab(-10, 38, 33, 3)],
    SCREEN,
  ],
  nova: [
    [GOLD, "M0 -29L2.5 -23L9 -22L4 -18L5.5 -12L0 -15L-5.5 -12L-4 -18L-9 -22L-2.5 -23Z"],
    ["#b58cff", "M-20 22V6Q-20 -13 0 -13Q20 -13 20 6V22Z"],
    SCREEN,
  ],
  gizmo: [
    [GOLD, ovals(19, 5, 7)],
    ["none", both("M-6 -11L-12 -21")],
    [RED, ovals(13, -22, 3)],
    ["#3fc1a5", slab(-11, 36, 34, 7)],
    SCREEN,
  ],
  zed: [
    [RED, "M-10 -10L-9 -22L-4 -15L0 -26L4 -15L9 -22L10 -10Z"],
    ["#5b6478", "M-21 -11H21L17 23H-17Z"],
    SCREEN,
  ],
  echo: [
    ["none", "M-21 2Q-22 -20 0 -20Q22 -20 21 2"],
    ["#7cc8ff", slab(-11, 36, 34, 12)],
    [RED, ovals(21, 5, 5, 9)],
    SCREEN,
  ],
  tock: [
    [GOLD, both("M-21 -6Q-24 -22 -7 -17Z") + slab(-21, 8, 4, 1)],
    ["none", `M0 -17V-14${both("M-12 21L-15 26")}`],
    [RED, oval(0, 5, 20, 19.5)],
    SCREEN,
  ],
  juno: [
    ["#ff7fb8", both("M0 -16L-12 -24L-13 -10Z")],
    ["#f3ede2", "M-11 -12H11L22 6L13 23H-13L-22 6Z"],
    [GOLD, oval(0, -15, 3)],
    SCREEN,
  ],
  widget: [
    ["none", "M0 -13V-22"],
    ["#7cc8ff", ovals(8, -22, 8, 2.6)],
    ["#d9985a", slab(-9, 42, 32, 5)],
    [RED, "M-12 -9Q0 -21 12 -9Z"],
    SCREEN,
  ],
  rivet: [
    [STEEL, slab(-22, 10, 12, 1) + slab(-25, 18, 6, 2)],
    ["#e07b39", slab(-12, 42, 35, 5)],
    [STEEL, ovals(17, -7, 1.8) + ovals(17, 18, 1.8)],
    SCREEN,
  ],
  quartz: [
    ["#d9c2ff", both("M-6 -10L-17 -22L-16 -6Z") + "M-6 -11L0 -29L6 -11Z"],
    ["#7be0e6", "M-13 -12H13L23 0L16 23H-16L-23 0Z"],
    SCREEN,
  ],
};

export const voiceOf = (face: string) => 1.5 - Object.keys(ROBOTS).indexOf(face) / 13;
