// Everything in one store of an IndexedDB database, which is not made if it is not there.
async ([name, store]) => {
  const result = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return [];
  const database = await result(indexedDB.open(name));
  const all = await result(database.transaction(store).objectStore(store).getAll());
  database.close();
  return all;
};
