// The jack, queen and king, from the chest up. Their clothes take the suit's colour.

import { both, INK, oval, ovals, type Shape } from "../faces/drawing";

const [SUIT, GOLD, SKIN, WHITE] = ["currentColor", "#ffc93c", "#f6cfa3", "#fff"];

const ROBE: Shape = [SUIT, "M-36 106Q-37 74 -12 70H12Q37 74 36 106Z"];
const HEAD: Shape[] = [
  [SKIN, oval(0, 54, 15, 17)],
  [INK, ovals(6, 52, 1.7, 2.2), 0],
  ["#f59a8c", ovals(9.5, 58.5, 2.8, 2), 0],
];

/** The middle of the card is x = 0. */
export const COURTS: Record<string, Shape[]> = {
  J: [
    ROBE,
    [GOLD, both("M-27 76L-19 106L-13 106L-21 73Z")],
    ["#b8632a", "M-17 42Q-24 66 -13 67H13Q24 66 17 42Z"],
    [WHITE, both("M0 73L-9 82L-17 70L-6 68Z")],
    ...HEAD,
    ["none", "M-4 62Q1 66 6 60.5"],
    [GOLD, "M5 34Q4 16 21 13Q22 29 5 34Z"],
    [SUIT, "M-19 43Q-24 27 -2 27Q22 27 19 43Z"],
    [GOLD, "M-18 39H18V45H-18Z"],
  ],
  Q: [
    ["#7c4a26", "M-16 38Q-23 56 -27 70Q-24 82 -10 78H10Q24 82 27 70Q23 56 16 38Z"],
    ROBE,
    [GOLD, both("M-12 70L-25 72L-30 84L-17 81L-13 88Z")],
    [SKIN, "M-12 70Q0 92 12 70Z"],
    [WHITE, oval(0, 78, 2.2) + ovals(5, 76, 2)],
    ...HEAD,
    ["#7c4a26", both("M0 38Q-4 47 -16 51Q-19 36 0 36Z")],
    ["#d0273a", "M-4.5 62Q0 61 4.5 62Q0 68 -4.5 62Z", 0],
    [GOLD, "M-14 39L-17 25L-8 31L0 19L8 31L17 25L14 39Q0 35 -14 39Z"],
    [WHITE, oval(0, 18, 2.6) + ovals(17, 24, 2.2)],
  ],
  K: [
    ROBE,
    [WHITE, both("M-8 69Q-30 70 -33 84Q-22 84 -19 106L-11 106Z")],
    [INK, ovals(23, 78, 1.2, 2) + ovals(15.5, 90, 1.2, 2), 0],
    ["#e9e4dc", "M-17 40Q-24 58 -16 66H16Q24 58 17 40Z"],
    ...HEAD,
    ["#e9e4dc", "M-15 57Q-17 77 0 83Q17 77 15 57Q9 64 0 62Q-9 64 -15 57Z"],
    [WHITE, both("M0 59Q-7 57 -12 65Q-4 67 0 62Z")],
    ["none", "M-3 69Q0 71 3 69"],
    [GOLD, "M-17 44L-20 19L-10 30L0 14L10 30L20 19L17 44Z"],
    [SUIT, oval(0, 36, 3.2) + ovals(10, 38, 2)],
  ],
};

export const JESTER: Shape[] = [
  ["#7a35c2", ROBE[1]],
  [GOLD, "M-22 71L-24 88L-12 80L0 94L12 80L24 88L22 71Z"],
  ...HEAD,
  ["#c81e32", "M-6 60Q0 69 6 60Z"],
  ["#c81e32", both("M-16 46Q-22 30 -36 40Q-32 14 -4 34L0 42Z")],
  ["#1760c9", "M-11 43Q-10 24 0 16Q10 24 11 43Q0 39 -11 43Z"],
  [GOLD, ovals(36, 43, 4) + oval(0, 14, 4)],
];
