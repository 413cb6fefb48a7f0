// Whether something out of a file has the shape that the page expects of it.

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const text = (value) => typeof value === "string";
/** @type {Shape} */
export const flag = (value) => typeof value === "boolean";
/** @type {Shape} */
export const number = Number.isFinite;
/** @type {Shape} */
export const time = (value) => number(value) && number(new Date(value).getTime());
/** @type {Shape} */
export const object = (value) => value?.constructor === Object;

/** @type {(least: number, most: number) => Shape} */
export const whole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;
/** @type {(shape: Shape) => Shape} */
export const maybe = (shape) => (value) => value === undefined || value === null || shape(value);
/** @type {(shape: Shape) => Shape} */
export const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);
/** @type {(shape: Shape) => Shape} */
export const tableOf = (shape) => (value) => object(value) && Object.values(value).every(shape);
/** @type {(shapes: Record<string, Shape>) => Shape} */
export const having = (shapes) => (value) =>
  object(value) && Object.entries(shapes).every(([field, shape]) => shape(value[field]));
