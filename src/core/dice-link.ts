import { quote } from './attempt'
import type { Dice, DiceSetup } from './dice'
import { formatCount } from './money'
import type { Query } from './address'
import { LIST_LIMIT, readMoney, refuse, valueOf } from './link-parameters'
import { readSeed } from './seed'

function readRoll(text: string): Dice {
  const faces = text.replace(/\s/g, '').replace(/^(\d)[-–](\d)$/, '$1$2')
  if (!/^[1-6]{2}$/.test(faces)) {
    refuse('dice', `has the roll ${quote(text)}. A roll is two dice from 1 to 6, as in 34 or 3-4.`)
  }
  return [Number(faces[0]), Number(faces[1])]
}

/** The rolls of a link's `dice`. Call it inside `attempt`, as the next one too. */
export function readRolls(query: Query): Dice[] {
  const rolls = valueOf(query, 'dice')?.split(',', LIST_LIMIT + 1) ?? []
  if (rolls.length > LIST_LIMIT) refuse('dice', `lists over ${formatCount(LIST_LIMIT)} rolls.`)
  return rolls.map(readRoll)
}

/** What a practice link gives either dice machine. */
export function readDiceSetup(query: Query): DiceSetup {
  return {
    listed: readRolls(query),
    money: readMoney(query, true),
    generator: readSeed(query),
  }
}

/** A link's `dice`, for these rolls. */
export function writeRolls(rolls: readonly Dice[]): string {
  return rolls.map((dice) => dice.join('')).join()
}
