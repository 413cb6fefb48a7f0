// Asks a host's own worker as its other tabs do, since no screen offers every kind of table.
(async () => {
  const build = document.querySelector("meta[name=build]").content;
  const exported = Object.values(await import(`./static/${build}/runner.js`));
  const runner = exported.find((each) => each?.pages);
  const key = `ninetynine ${new URL(".", location).pathname}.1.hosted`;
  let id = 0;

  function changeHosted(change) {
    localStorage[key] = JSON.stringify(change(JSON.parse(localStorage[key] ?? "[]")));
    dispatchEvent(new StorageEvent("storage", { key }));
  }

  window.owner = {
    runner,
    async open(request) {
      const text = JSON.stringify({ id: ++id, type: "ask", request, shared: true });
      const heard = new Promise((hear) => runner.pages.set("test", hear));
      runner.post({ page: "test", text });
      const reply = JSON.parse(await heard);
      runner.pages.delete("test");
      const { code } = reply.answer;
      const hosted = { code, kind: request.kind ?? "table", name: "Ada", at: Date.now() };
      changeHosted((all) => [hosted, ...all]);
      return reply;
    },
    shut: (code) => changeHosted((all) => all.filter((each) => each.code !== code)),
  };
})();
