// The page's own luck, which deals the board's game and the worksheets, is the same in every run.
((state) => (Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647))(99);
