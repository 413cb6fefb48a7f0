/** How this page gets to be as new as its host. The app, which a browser keeps, has its own way. */
export const upgrade: { now: () => unknown } = { now: () => location.reload() };
