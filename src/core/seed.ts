import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { GeneratorState } from './random'

/** The first 128 bits of the text's SHA-256. Links rely on this never changing. */
export function generatorFromSeed(seed: string): GeneratorState {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer)
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset))
}
