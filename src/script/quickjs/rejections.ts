// This build of QuickJS cannot tell the host of a rejection that nobody handles, so the VM keeps watch itself.

/**
 * Runs inside QuickJS, and evaluates to a function that throws the first unhandled rejection. `then` and `await` both
 * read a promise's `constructor`: that marks it as handled, and hands them a constructor that watches what it makes.
 */
export const WATCH_PROMISES = `(() => {
  'use strict';
  const Native = Promise;
  const { then } = Native.prototype;
  const unhandled = new Map();
  const handled = new WeakSet();
  let isOwnCall = false;
  const watch = (promise) => {
    isOwnCall = true;
    then.call(promise, undefined, (reason) => { if (!handled.has(promise)) unhandled.set(promise, reason); });
    return promise;
  };
  const Watched = new Proxy(Native, { construct: (_, args, target) => watch(Reflect.construct(Native, args, target)) });
  Object.defineProperty(Native.prototype, 'constructor', {
    get() {
      if (isOwnCall) return (isOwnCall = false), Native;
      handled.add(this);
      unhandled.delete(this);
      return Watched;
    },
  });
  globalThis.Promise = Watched;
  Object.defineProperty(globalThis, '__watch', { value: watch });
  return () => { for (const reason of unhandled.values()) throw reason; };
})()`;
