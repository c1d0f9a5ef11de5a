import { attempt, quote } from './attempt'
import type { Dice, DiceSetup } from './dice'
import { formatCount } from './money'
import type { GeneratorState } from './random'
import type { Result } from './result'
import type { Query } from './address'
import { LIST_LIMIT, readMoney, readSeed, refuse, valueOf } from './link-parameters'

function readRoll(text: string): Dice {
  const faces = text.replace(/\s/g, '').replace(/^(\d)[-–](\d)$/, '$1$2')
  if (!/^[1-6]{2}$/.test(faces)) {
    refuse('dice', `has the roll ${quote(text)}. A roll is two dice from 1 to 6, as in 34 or 3-4.`)
  }
  return [Number(faces[0]), Number(faces[1])]
}

/** Either dice machine's input for a practice link. */
export function parseDiceLink(query: Query, unseeded: GeneratorState): Result<DiceSetup> {
  return attempt(() => {
    const rolls = valueOf(query, 'dice')?.split(',', LIST_LIMIT + 1) ?? []
    if (rolls.length > LIST_LIMIT) refuse('dice', `lists over ${formatCount(LIST_LIMIT)} rolls.`)
    return {
      listed: rolls.map(readRoll),
      money: readMoney(query, true),
      generator: readSeed(query, unseeded),
    }
  })
}
