# Mutants of the solutions that pass, and should. Each is given as its changed line.
- why: A counter that goes down gives each call a number of its own just as well.
  mutants:
    - "const mine = --latest;"
- why: The map then keeps a settled promise for each idle account. That costs memory, and changes no deposit.
  mutants:
    - "const tail = done.catch(() => {}).then(() => {});"
    - "if (false) tails.delete(account);"
- why: The set then keeps each job that has ended. That costs memory, and delays no stop.
  mutants:
    - "} finally {}"
- why: The prompt asks for a rejection, and names no message.
  mutants:
    - 'if (stopping) throw new Error("");'
- why: The loop turns more often than the prompt asks.
  mutants:
    - "if (true) await nextTurn();"
    - "if (results.length % 10 !== 0) await nextTurn();"
- why: An entry that is no active timer is dropped when it comes to the front, as a cleared one is.
  mutants:
    - 'private readonly items: T[] = ["Stryker was here"];'
    - 'list = { delay, timers: ["Stryker was here"], expiry: start + delay, id: ++lastId };'
- why: No two entries have the same id, so the difference is never 0.
  mutants:
    - "const heap = new Heap<Timer>((a, b) => ((a.deadline - b.deadline || a.id - b.id) <= 0));"
    - "const heap = new Heap<TimerList>((a, b) => ((a.expiry - b.expiry || a.id - b.id) <= 0));"
- why: The value is never undefined there. The `?.` is for the type checker, or for a later part.
  mutants:
    - "return Math.max(0, (nextTimer().deadline ?? Infinity) - kernel.now());"
    - "while (ticks.length > 0) ticks.shift()();"
    - "while (microtasks.length > 0) microtasks.shift()();"
- why: A delay of exactly 1 becomes 1 either way.
  mutants:
    - "const delay = asked > 1 && asked < 2 ** 31 ? Math.trunc(asked) : 1;"
- why: >-
    This is the pass over the timers that libuv makes before its first turn. It shows only if a timer
    falls due during the main script, and no prompt asks for it or forbids it.
  mutants:
    - "if (true) runTimers();"
    - "if (false) runTimers();"
