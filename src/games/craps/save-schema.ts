import * as v from 'valibot'
import { DOLLAR } from '../../core/money'
import type { GameState } from '../../core/game-state'
import {
  betText,
  count,
  dice,
  entryFields,
  fitting,
  generator,
  stake,
  ownFields,
  whole,
} from '../../core/save-schema'
import type { SaveSchema } from '../../core/save-schema'
import { openGame, plainMessage, type CrapsGame, type CrapsRound, type GameOutcome } from './rules'
import { isUsuallyLost, usualPoint } from './save'

const STATES = ['idle', 'come-out', 'point', 'won', 'lost', 'broke']

const gameFields = v.strictObject({
  state: v.string(),
  fields: ownFields,
  money: count,
  bet: betText,
  stake: v.nullable(stake),
  payout: v.nullable(count),
  isLost: v.optional(v.boolean()),
  point: v.optional(v.nullable(whole(2, 12))),
  rolls: v.array(dice),
  dice: v.nullable(dice),
  generator,
})

type StoredGame = v.InferOutput<typeof gameFields>

function fitsState(game: StoredGame): boolean {
  const { state, money, stake, payout, isLost, point, rolls, dice } = game
  if (isLost !== undefined || point !== undefined) return false
  if ((stake === null) !== (state === 'idle') || (payout !== null) !== (state === 'won'))
    return false
  const isStaked = state === 'come-out' || state === 'point'
  if (!isStaked && money < DOLLAR !== (state === 'broke')) return false
  if (state === 'idle' || state === 'come-out') return rolls.length === 0
  return dice !== null && String(dice) === String(rolls.at(-1))
}

function outcomeOf({ state, payout, isLost }: StoredGame, stake: number): GameOutcome | null {
  if (payout !== null) return { result: 'won', stake, payout, multiple: payout / stake }
  return (isLost ?? isUsuallyLost(state)) ? { result: 'lost', stake } : null
}

function toGameState(saved: StoredGame): GameState<CrapsGame> {
  const { state, bet, rolls, dice, money, generator } = saved
  const stake = saved.stake ?? 0
  const outcome = outcomeOf(saved, stake)
  const { point = usualPoint(rolls, outcome !== null) } = saved
  const game = {
    ...openGame({ money, generator }),
    betText: bet,
    point,
    rolls,
    dice,
    outcome,
    stake: outcome ? 0 : stake,
  }
  return { state, context: { ...game, message: plainMessage(game) } }
}

/** Reads craps' saves. The message is worked out again. */
export const schema: SaveSchema<CrapsGame, CrapsRound> = {
  game: v.pipe(
    gameFields,
    fitting(STATES, fitsState, 'money, stake and rolls'),
    v.transform(toGameState),
  ),
  entry: v.strictObject({
    stake,
    ...entryFields,
    rolls: v.pipe(v.array(dice), v.nonEmpty('must hold a roll')),
    isForfeit: v.optional(v.literal(true)),
  }),
  versionOne: {
    startingMoney: 500 * DOLLAR,
    // It had no payout, but a won game is the last round of the history.
    upgrade: ({ game, history }) => {
      const last = history.at(-1)
      return {
        ...game,
        payout: game.state === 'won' && last ? last.stake + last.net || null : null,
      }
    },
  },
}
