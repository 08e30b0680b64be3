/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred() {
  let resolve = (_value?) => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
