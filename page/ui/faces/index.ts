export * from "./drawing";
export * from "./face";
export * from "./looks";
export * from "./picker";
export * from "./robots";
export * from "./types";
