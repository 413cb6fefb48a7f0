export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

export const onSubmit = (action: () => unknown) => (event: Event) => {
  event.preventDefault();
  return action();
};
