import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Query } from './address'
import { valueOf } from './link-parameters'
import type { GeneratorState } from './random'

/** The first 128 bits of the text's SHA-256. Links rely on this never changing. */
export function generatorFromSeed(seed: string): GeneratorState {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer)
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset))
}

/** The generator for the link's `seed`, if it has one. */
export function readSeed(query: Query): GeneratorState | undefined {
  const seed = valueOf(query, 'seed')
  return seed === undefined ? undefined : generatorFromSeed(seed)
}
