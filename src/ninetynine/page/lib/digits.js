/** @param {number} point */
const isDigit = (point) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** "٥" and "５" are 5. Unicode keeps each script's digits in a run that starts with its zero. @param {string} text */
export const inPlainDigits = (text) =>
  text.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (isDigit(zero - 1)) zero--;
    return String((point - zero) % 10);
  });
