import * as v from 'valibot'
import { isBroke, openGame, type CasinoGame, type CasinoRound } from './rules'
import { stakeOn, totalStaked, whyClosed } from './layout'
import { RESULTS, sumUp, type Bet, type Item } from './settle'
import { ALL_SPOTS, BOXES, spotOf } from './spots'
import {
  count,
  dice,
  entryFields,
  gain,
  generator,
  isDistinct,
  stake,
} from '../../core/save-schema'
import type { SaveSchema } from '../../core/save-schema'
import type { GameState } from '../../core/save-format'
import { DOLLAR } from '../../core/money'

const betFields = {
  spot: v.picklist(
    ALL_SPOTS.map(({ id }) => id),
    'must name a betting spot',
  ),
  stake,
}
const chips = v.array(v.strictObject(betFields))
const bets = v.pipe(
  chips,
  v.check((list) => isDistinct(list.map(({ spot }) => spot)), 'has a spot twice'),
)
const point = v.nullable(v.picklist(BOXES))
const item = v.pipe(
  v.strictObject({ ...betFields, result: v.picklist(RESULTS), net: gain }),
  v.check(fitsResult, 'has an amount that does not fit its result'),
)
const rollFields = { dice, point, items: v.array(item) }

const gameFields = v.strictObject({
  state: v.picklist(['come-out', 'point', 'broke']),
  money: count,
  point,
  bets,
  placed: chips,
  earlier: bets,
  last: v.nullable(v.strictObject(rollFields)),
  generator,
})

type StoredGame = v.InferOutput<typeof gameFields>

function fitsResult({ result, net, stake }: Item): boolean {
  return result === 'won' ? net > 0 : net === (result === 'lost' ? -stake : 0)
}

function fitsState(game: StoredGame): boolean {
  if (isBroke(game)) return game.state === 'broke' && game.point === null
  return game.state === (game.point === null ? 'come-out' : 'point')
}

function couldBeThere(game: StoredGame, { spot }: Bet): boolean {
  const { opens, backs } = spotOf(spot)
  if (opens === 'point' && game.point === null) return false
  return !backs || stakeOn(game.bets, backs) > 0
}

function couldBeUndone(game: StoredGame, { spot }: Bet): boolean {
  const placed = totalStaked(game.placed.filter((chip) => chip.spot === spot))
  return whyClosed(game, spot) === null && placed <= stakeOn(game.bets, spot)
}

function toGameState({ state, generator, ...table }: StoredGame): GameState<CasinoGame> {
  const code = table.last ? 'rolled' : 'place-bets'
  return { state, context: { ...openGame({ generator }), ...table, message: { code } } }
}

/** Reads the casino's saves. The message is worked out again. */
export const schema: SaveSchema<CasinoGame, CasinoRound> = {
  game: v.pipe(
    gameFields,
    v.check(fitsState, 'has a state that does not fit its money and point'),
    v.check(
      (game) => game.bets.every((bet) => couldBeThere(game, bet)),
      'has a bet that the table would not take',
    ),
    v.check(
      (game) =>
        [...new Map(game.placed.map((chip) => [chip.spot, chip])).values()].every((chip) =>
          couldBeUndone(game, chip),
        ),
      'has chips to undo that are not on the table',
    ),
    v.transform(toGameState),
  ),
  entry: v.pipe(
    v.strictObject({ stake: count, ...entryFields, ...rollFields }),
    v.check(
      ({ stake, net, items }) => sumUp(items).stake === stake && sumUp(items).net === net,
      'has a result that does not fit its items',
    ),
  ),
  versionOne: { startingMoney: 1000 * DOLLAR, upgrade: ({ game }) => game },
}
