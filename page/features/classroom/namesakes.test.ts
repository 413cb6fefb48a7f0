import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, NEW } from "./namesakes";

const CLASS = ["Chloé", "D’Arcy", "Nora", "Mia K"];
const PUPILS = CLASS.map((name, person) => ({ name, person }));
const CASES: [names: string[], answer: string, asked: string[], added: string[]][] = [
  [["chloe", "D'Arcy", "Nora", "Mia S", "Tom"], NEW, [], ["Mia S", "Tom"]],
  [["Nora"], NEW, ["Nora"], ["Nora 2"]],
  [["Nora"], "Nora", ["Nora"], []],
  [["Norabel"], "Nora", ["Norabel"], []],
  [["Cloe", "Mia", "Noah"], "Chloé", ["Cloe", "Mia"], ["Noah"]],
  [["Tom", "tom"], NEW, ["tom"], ["Tom", "tom 2"]],
  [["Tom", "Tom 2"], "Tom", ["Tom 2"], ["Tom"]],
  [[...CLASS, "Nora"], NEW, ["Nora"], ["Nora 2"]],
];

test("which names are asked about, and which are then added", () => {
  for (const [names, answer, asked, added] of CASES) {
    const { questions } = compare(names, PUPILS, {});
    const answers = Object.fromEntries(questions.map(({ id }) => [id, answer]));
    assert.deepEqual(
      questions.map(({ name }) => name),
      asked,
    );
    assert.deepEqual(compare(names, PUPILS, answers).added, added);
  }
});
