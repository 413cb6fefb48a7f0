const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** "٥" and "５" are 5. Unicode keeps each script's digits in a run that starts with its zero. */
export const inPlainDigits = (text: string) =>
  text.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (isDigit(zero - 1)) zero--;
    return String((point - zero) % 10);
  });
