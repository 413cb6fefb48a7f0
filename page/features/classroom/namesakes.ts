// Which names in a list are pupils whom the class has already, and which need a question.

/** The answer that it is another child. No name can hold a control character. */
export const NEW = "\n";
const LONGEST_COMPARED = 60;
const SHORTEST_MISSPELT = 4;
const SHORTEST_NICKNAME = 3;

export interface Question {
  id: string;
  name: string;
  alike: string[];
  answer: string;
}

/** Without case, accents or punctuation. */
const wordsOf = (name: string) =>
  name
    .slice(0, LONGEST_COMPARED)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘`ʼ.]/g, "")
    .split(/[\s\p{Pd}]+/u);
const keyOf = (name: string) => wordsOf(name).join("");

/** As Nora A is Nora, and Mia Kh is Mia K. */
const isLonger = (name: string, shorter: string) =>
  wordsOf(name)[0] === wordsOf(shorter)[0] && keyOf(name).startsWith(keyOf(shorter));

/** As Max is Maximiliana. */
function isShortened(one: string, other: string) {
  const [short, long] = [one, other].map((name) => wordsOf(name)[0]).sort();
  return short.length >= SHORTEST_NICKNAME && short !== long && long.startsWith(short);
}

/** One letter is changed, added or left out of the first word. */
function isMisspelt(one: string, other: string) {
  const [[a, ...restOfA], [b, ...restOfB]] = [one, other].map(wordsOf);
  if (Math.max(a.length, b.length) < SHORTEST_MISSPELT || `${restOfA}` !== `${restOfB}`)
    return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a.slice(at + Number(a.length >= b.length)) === b.slice(at + Number(b.length >= a.length));
}

function numbered(name: string, taken: string[]) {
  const keys = new Set(taken.map(keyOf));
  let free = name;
  for (let number = 2; keys.has(keyOf(free)); number++) free = `${name} ${number}`;
  return free;
}

/** @param answers By question: whom that name is, or `NEW`. */
export function compare(
  names: string[],
  pupils: { person: number; name: string }[],
  answers: Record<string, string>,
) {
  const [listed, enrolled] = [names.map(keyOf), pupils.map(({ name }) => keyOf(name))];
  let missing = pupils.filter((_, place) => !listed.includes(enrolled[place]));
  // In the whole register again, a name that the class has is that pupil. In a few, it may not be.
  const isWholeClass = 2 * missing.length < pupils.length && pupils.length - missing.length > 1;
  const known: string[] = [];
  const added: string[] = [];
  const renamed: typeof pupils = [];
  const questions: Question[] = [];
  names.forEach((name, place) => {
    const pupil = pupils[enrolled.indexOf(listed[place])];
    const isRepeat = listed.indexOf(listed[place]) < place;
    if (pupil && isWholeClass && !isRepeat) return void known.push(pupil.name);
    const stem = keyOf(name.replace(/ \d{1,2}$/, ""));
    const twin = names.find((_, other) => other < place && listed[other] === stem);
    const near = missing.filter(
      ({ name: own }) =>
        isLonger(name, own) ||
        isLonger(own, name) ||
        isShortened(name, own) ||
        isMisspelt(name, own),
    );
    const alike = pupil ? [pupil.name] : twin ? [twin] : near.map((each) => each.name);
    const id = `${name} ${listed.slice(0, place).filter((key) => key === listed[place]).length}`;
    const answer = [...alike, NEW].includes(answers[id]) ? answers[id] : "";
    if (alike.length) questions.push({ id, name, alike, answer });
    if (!alike.length) added.push(name);
    else if (answer === NEW) {
      const others = names.filter((_, other) => other < place || listed[other] !== listed[place]);
      added.push(numbered(name, [...pupils.map((each) => each.name), ...others, ...added]));
    }
    const same = near.find((each) => each.name === answer);
    missing = missing.filter((each) => each !== same);
    if (same && isLonger(name, same.name)) renamed.push({ person: same.person, name });
  });
  return { known, added, renamed, questions };
}
