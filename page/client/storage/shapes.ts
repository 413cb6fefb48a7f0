// Whether something out of a file has the shape that the page expects of it.

type Shape = (value: unknown) => boolean;

export const isText = (value: unknown) => typeof value === "string";
export const isFlag = (value: unknown) => typeof value === "boolean";
export const isNumber = (value: unknown): value is number => Number.isFinite(value);
export const isTime = (value: unknown) => isNumber(value) && isNumber(new Date(value).getTime());
export const isObject = (value: unknown): value is Record<string, unknown> =>
  value?.constructor === Object;

export const whole =
  (least: number, most: number): Shape =>
  (value) =>
    isNumber(value) && Number.isInteger(value) && value >= least && value <= most;

export const maybe =
  (shape: Shape): Shape =>
  (value) =>
    value === undefined || value === null || shape(value);

export const listOf =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) && value.every(shape);

export const tableOf =
  (shape: Shape): Shape =>
  (value) =>
    isObject(value) && Object.values(value).every(shape);

export const having =
  (shapes: Record<string, Shape>): Shape =>
  (value) =>
    isObject(value) && Object.entries(shapes).every(([field, shape]) => shape(value[field]));
