import type { GeneratorState } from '../rules/random'

/** A generator seeded in full by the system. This works over plain http too. */
export function randomGenerator(): GeneratorState {
  return [...crypto.getRandomValues(new Int32Array(4))]
}
