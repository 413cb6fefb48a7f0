// The faces that people choose from, without eyes or mouths. The middle of the picture is 0, 0.

import type { Look } from "#protocol";
import { both, INK, oval, ovals, type Shape } from "./drawing";

const [WHITE, CREAM, PINK, GOLD, ORANGE] = ["#fff", "#fff1d6", "#ffa9b8", "#ffc93c", "#ff8a2b"];
const HEAD = oval(0, 5, 19, 17);
const NOSE = "M-2.6 7Q0 6 2.6 7Q1 10 0 10Q-1 10 -2.6 7Z";
const POINTED = both("M-18 0L-19 -22Q-9 -19 -3 -11Z");
const IN_POINTED = both("M-15.5 -8L-16 -17L-9 -12Z");
const MUZZLE = oval(0, 12.5, 9.5, 7.5);
const SIDEWAYS = both("M-15 -5Q-24 -11 -28 -4Q-24 3 -16 1Z");
const BEAK = "M-4.5 7Q0 4 4.5 7L0 12Z";
const WHISKERS = both("M-13 9L-23 7M-13 12L-22 14");

/** A ring of bumps. */
function frill(y: number, radius: number, count: number) {
  const bump = (3.3 * radius) / count;
  const points = Array.from({ length: count + 1 }, (_, n) => {
    const angle = (2 * Math.PI * n) / count;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join(`A${bump} ${bump} 0 0 1 `)}Z`;
}

export const ANIMALS: Record<Look["face"], Shape[]> = {
  fox: [
    ["#f4772e", POINTED],
    [INK, IN_POINTED, 0],
    ["#f4772e", "M0 -12Q17 -12 19 3L24 10Q12 23 0 23Q-12 23 -24 10L-19 3Q-17 -12 0 -12Z"],
    [WHITE, "M-22 10Q-9 4 0 9Q9 4 22 10Q11 22 0 22Q-11 22 -22 10Z", 0],
    [INK, NOSE, 0],
  ],
  panda: [
    ["#3a3340", ovals(14, -11, 7)],
    [WHITE, HEAD],
    ["#3a3340", ovals(8.5, 3, 6.5, 7), 0],
    [WHITE, ovals(7.5, 2, 4.2), 0],
    [INK, NOSE, 0],
  ],
  frog: [
    [
      "#6cc644",
      "M-17 -1Q-19 -16 -9 -16Q-3 -16 -2 -9H2Q3 -16 9 -16Q19 -16 17 -1Q27 21 0 21Q-27 21 -17 -1Z",
    ],
    [WHITE, ovals(8.5, -2, 6, 8), 0],
    [PINK, ovals(14, 11, 3, 2), 0],
    [INK, ovals(2, 8, 0.8), 0],
  ],
  cat: [
    ["#aab1bd", POINTED],
    [PINK, IN_POINTED, 0],
    ["#aab1bd", HEAD],
    ["none", `M0 -11V-6${both("M-5 -11L-4 -7")}${WHISKERS}`],
    [PINK, NOSE],
  ],
  owl: [
    [
      "#a9713c",
      "M-18 -20L-8 -12Q0 -14 8 -12L18 -20Q20 -6 20 5Q20 23 0 23Q-20 23 -20 5Q-20 -6 -18 -20Z",
    ],
    [CREAM, ovals(8.5, 2, 8.5)],
    [CREAM, oval(0, 16, 8, 5), 0],
    [GOLD, BEAK],
  ],
  lion: [
    ["#c2571f", frill(2, 23, 12)],
    [GOLD, ovals(13, -9, 5)],
    [GOLD, oval(0, 5, 17, 16)],
    [CREAM, oval(0, 12.5, 8.5, 6.5), 0],
    [INK, NOSE, 0],
  ],
  rabbit: [
    [WHITE, ovals(8, -16, 5.5, 13)],
    [PINK, ovals(8, -17, 2.4, 8), 0],
    [WHITE, oval(0, 7, 18, 16)],
    [PINK, ovals(13, 10, 3, 2), 0],
    [PINK, NOSE],
  ],
  pig: [
    ["#f78aa0", both("M-18 -2L-21 -17Q-11 -18 -6 -10Z")],
    ["#ffb9c5", HEAD],
    ["#f78aa0", oval(0, 8, 6, 4)],
    [INK, ovals(2.2, 8, 0.9, 1.4), 0],
  ],
  penguin: [
    ["#33405c", oval(0, 3, 20, 20)],
    [WHITE, "M0 -3Q-3 -9 -9 -8Q-17 -5 -16 7Q-14 21 0 21Q14 21 16 7Q17 -5 9 -8Q3 -9 0 -3Z", 0],
    [ORANGE, BEAK],
  ],
  dog: [
    ["#f0c690", oval(0, 4, 17, 18)],
    ["#c98a4b", oval(8, 1, 6, 7), 0],
    ["#7c4a26", both("M-10 -12Q-24 -14 -25 8Q-22 15 -16 9Q-15 -4 -10 -12Z")],
    [WHITE, MUZZLE, 0],
    [INK, oval(0, 8, 3.4, 2.4), 0],
  ],
  koala: [
    ["#9aa3b2", ovals(17, -7, 10)],
    [WHITE, ovals(18, -7, 5.5), 0],
    ["#b9c1cd", HEAD],
    ["#3a3340", oval(0, 5.5, 3.4, 5), 0],
  ],
  tiger: [
    ["#ff9d2e", ovals(13, -11, 6)],
    ["#ff9d2e", HEAD],
    [WHITE, MUZZLE, 0],
    [
      INK,
      `M-2 -12L0 -3L2 -12Z${both("M-8 -10L-5 -5L-5 -11ZM-19 2L-12 5L-19 6ZM-18 9L-12 10L-16 13Z")}`,
      0,
    ],
    [PINK, NOSE],
  ],
  chick: [
    ["#ffe04d", "M-4 -12Q-11 -21 -3 -19Q0 -27 3 -19Q11 -21 4 -12Z"],
    ["#ffe04d", oval(0, 4, 19, 18)],
    [PINK, ovals(13, 9, 3, 2), 0],
    [ORANGE, BEAK],
  ],
  bear: [
    ["#b27a45", ovals(14, -11, 7)],
    [CREAM, ovals(14.5, -11.5, 3.2), 0],
    ["#b27a45", HEAD],
    ["#f3d7ab", MUZZLE, 0],
    [INK, oval(0, 8, 3.2, 2.2), 0],
  ],
  unicorn: [
    ["#b58cff", "M-6 -13Q-27 -12 -22 17Q-14 8 -6 -13Z"],
    [WHITE, both("M-15 -4L-16 -19L-6 -11Z")],
    [WHITE, oval(0, 5, 17, 17)],
    [GOLD, "M-4 -10L0 -28L4 -10Z"],
    ["#ff7fb8", "M8 -10Q0 -16 -12 -9Q-15 -4 -15 -1Q-4 -2 8 -10Z"],
    ["#ffdbe4", oval(0, 14, 10, 6.5), 0],
    [INK, ovals(3, 9.5, 0.8), 0],
  ],
  monkey: [
    ["#f6cfa3", ovals(20, 4, 6)],
    ["#87532b", oval(0, 4, 18, 18)],
    ["#f6cfa3", "M0 -3Q-4 -9 -10 -7Q-17 -2 -12 7Q-15 20 0 20Q15 20 12 7Q17 -2 10 -7Q4 -9 0 -3Z", 0],
    [INK, ovals(1.7, 8, 0.9), 0],
  ],
  sheep: [
    [WHITE, frill(0, 20, 11)],
    ["#e3bd9c", both("M-12 -1Q-22 -4 -26 5Q-18 9 -12 5Z")],
    ["#f3d7bb", oval(0, 7, 14, 15)],
    [WHITE, frill(-10, 7, 7)],
    [PINK, NOSE],
  ],
  dragon: [
    [CREAM, both("M-14 -6Q-21 -15 -16 -25Q-13 -15 -6 -11Z")],
    ["#ef5a4c", `M-4 -11L0 -20L4 -11Z${both("M-17 -1L-27 -3L-22 4L-26 10L-17 11Z")}`],
    ["#3fc1a5", HEAD],
    ["#a9ecd3", oval(0, 13, 12, 7.5), 0],
    [INK, ovals(3.5, 8.5, 1), 0],
  ],
  mouse: [
    ["#cdbfb8", ovals(15, -11, 10.5)],
    [PINK, ovals(15, -11, 6.5), 0],
    ["#cdbfb8", oval(0, 7, 17, 15)],
    ["none", WHISKERS],
    ["#f7708f", oval(0, 8.5, 2.4)],
  ],
  cow: [
    [GOLD, both("M-12 -8Q-19 -13 -15 -21Q-12 -14 -6 -11Z")],
    ["#3a3340", SIDEWAYS],
    [WHITE, oval(0, 4, 17, 17)],
    ["#3a3340", "M1 -13Q12 -12 15 -4Q4 -1 1 -13Z", 0],
    ["#ffc2cb", oval(0, 14, 14, 8)],
    [INK, ovals(6, 10.5, 1.1), 0],
  ],
  raccoon: [
    ["#757b88", both("M-18 -1Q-22 -20 -13 -18Q-7 -16 -4 -11Z")],
    ["#a3a9b5", HEAD],
    [WHITE, MUZZLE, 0],
    ["#3a3340", both("M0 0Q-10 -9 -22 6Q-9 12 0 4Z"), 0],
    [WHITE, ovals(7.5, 2, 4.2), 0],
    [INK, NOSE, 0],
  ],
  elephant: [
    ["#8fa6c9", ovals(18, 1, 10, 14)],
    ["#ffc9d3", ovals(20, 1, 5, 9), 0],
    ["#adc1de", oval(0, 4, 16, 17)],
    ["#adc1de", "M-3 4Q-4 12 7 11Q15 10 15 4L11 4Q10 7 6 7Q3 7 3 4"],
  ],
  deer: [
    [
      "#7c4a26",
      both(
        "M-6 -10L-9 -17L-18 -19L-17 -22L-12 -21L-13 -27L-9 -27L-7 -20L-4 -23L-2 -21L-5 -17L-3 -11Z",
      ),
    ],
    ["#d9985a", SIDEWAYS],
    ["#d9985a", oval(0, 5, 16, 17)],
    [CREAM, MUZZLE + ovals(4, -6, 1.3), 0],
    ["#e23b32", oval(0, 8, 3, 2.6)],
  ],
  bee: [
    ["#dff4ff", ovals(19, -4, 8, 10)],
    ["none", both("M-5 -11Q-6 -18 -10 -21")],
    [INK, ovals(10, -22, 2.4)],
    [GOLD, HEAD],
    [INK, "M-12 -8Q0 -12 12 -8L16 -4Q0 -9 -16 -4Z", 0],
    [ORANGE, ovals(13, 10, 3, 2), 0],
  ],
};
