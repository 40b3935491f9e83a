// As much of testharness.js as the canvas tests use. The global `verdict` becomes "pass" once every test has ended well.
{
  let open = 0;
  const page = Object.assign(/** @type {any} */ (window), { verdict: "unfinished" });

  /** @param {boolean} holds @param {unknown[]} about */
  const check = (holds, ...about) => {
    if (!holds) throw new Error(about.map(String).join(", "));
  };

  /** @param {() => void} action @param {(error: any) => boolean} isRight @param {unknown} wanted */
  const throws = (action, isRight, wanted) => {
    try {
      action();
    } catch (error) {
      return check(isRight(error), "threw", error, "not", wanted);
    }
    check(false, "did not throw", wanted);
  };

  /** "INDEX_SIZE_ERR" and "IndexSizeError" are the same. @param {string} name */
  const plain = (name) => name.toLowerCase().replace(/_|err(or)?$/g, "");

  /** @typedef {(...given: any[]) => any} Action */
  class Test {
    ended = false;

    constructor() {
      ++open;
    }

    /** @param {Action} action @param {unknown} [self] @param {unknown[]} given */
    step(action, self = this, ...given) {
      try {
        return action.apply(self, given);
      } catch (error) {
        page.verdict = `${error}`;
      }
    }

    /** @param {Action} action @returns {Action} */
    step_func = (action) => (...given) => this.step(action, this, ...given);
    /** @param {Action} [action] @returns {Action} */
    step_func_done = (action = () => {}) => (...given) => (this.step(action, this, ...given), this.done());
    unreached_func = () => this.step_func(() => check(false, "unreached"));

    done() {
      if (!this.ended && --open === 0 && page.verdict === "unfinished") page.verdict = "pass";
      this.ended = true;
    }
  }

  /** @type {Record<string, Action>} */
  const functions = {
    async_test: () => new Test(),
    promise_test(action) {
      const test = new Test();
      action(test).then(test.step_func_done(), test.step_func((error) => check(false, error)));
    },
    on_event: (target, type, action) => target.addEventListener(type, action),
    step_timeout: (action, delay) => setTimeout(action, delay),
    assert_true: (value, about) => check(value === true, about),
    assert_false: (value, about) => check(value === false, about),
    assert_equals: (value, wanted, about) => check(Object.is(value, wanted), about, value, wanted),
    assert_not_equals: (value, other, about) => check(!Object.is(value, other), about),
    assert_approx_equals: (value, wanted, margin, about) => check(Math.abs(value - wanted) <= margin, about, value, wanted),
    assert_regexp_match: (value, pattern) => check(pattern.test(value), value, pattern),
    assert_throws_js: (type, action) => throws(action, (error) => error instanceof type, type.name),
    assert_throws_dom: (name, action) => throws(action, (error) => plain(error.name) === plain(name), name),
    assert_throws: (wanted, action) => throws(action, (error) => plain(error.name) === plain(wanted.name ?? wanted), wanted),
  };
  Object.assign(page, functions);
}
