// Run in a guest's page: taps what a guest would, about every three seconds.
setInterval(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const any = (selector) => all(selector).sort(() => Math.random() - 0.5)[0];
  const sum = document.querySelector(".calling .sum span")?.textContent.replaceAll("−", "-");
  if (document.querySelector(".held")) return;
  if (sum) {
    const [left = 99, right = 0] = sum.replaceAll(" ", "").match(/[+-]?\d+/g)?.map(Number) ?? [];
    const field = document.querySelector(".calling input");
    field.value = (sum.includes("=") ? left + right : 99) + Number(Math.random() < 0.1);
    field.dispatchEvent(new Event("input"));
    return setTimeout(() => field.form?.requestSubmit());
  }
  const choices = [
    ".calling .primary",
    ".chooser .button:not([aria-disabled=true], .plain)",
    ".status .button",
    ".hand:not([hidden]) .playable",
    ".predict button:not([aria-disabled=true])",
  ];
  choices.map(any).find(Boolean)?.click();
}, 2500);
