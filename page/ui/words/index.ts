export * from "./cards";
export * from "./events";
export * from "./refusals";
export * from "./robots";
export * from "./rules";
export * from "./sums";
export * from "./totals";
