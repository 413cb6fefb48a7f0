export * from "./card";
export * from "./effect";
export * from "./sheet";
export * from "./tokens";
export * from "./would-make";
