import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator'
import { at } from './result'

/** A generator at rest: the four 32-bit words of xoroshiro128+, never all zero. */
export type GeneratorState = readonly number[]

/** A generator in use. Each draw changes it. */
export type Random = JumpableRandomGenerator

/** A generator seeded in full by the system, which works over plain http too. */
export function randomGenerator(): GeneratorState {
  return [...crypto.getRandomValues(new Int32Array(4))]
}

/** A working copy: drawing from it leaves `state` as it was. */
export function randomFrom(state: GeneratorState): Random {
  return xoroshiro128plusFromState(state)
}

/** An unbiased whole number, both ends included. */
export function between(random: Random, low: number, high: number): number {
  return uniformInt(random, low, high)
}

/** Fisher-Yates in place, from the top down, so a caller may stop after `count` items. */
export function shuffleTop<Item>(items: Item[], random: Random, count = items.length): Item[] {
  const last = items.length - 1
  for (let place = 0; place < count && place < last; place++) {
    const pick = between(random, place, last)
    const picked = at(items, pick)
    items[pick] = at(items, place)
    items[place] = picked
  }
  return items
}
