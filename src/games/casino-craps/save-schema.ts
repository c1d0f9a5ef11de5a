import * as v from 'valibot'
import { BET_LIMIT, DOLLAR } from '../../core/money'
import type { GameState } from '../../core/game-state'
import {
  count,
  dice,
  entryFields,
  fitting,
  gain,
  generator,
  isDistinct,
  stake,
  whole,
  ownFields,
} from '../../core/save-schema'
import type { SaveSchema } from '../../core/save-schema'
import { OPENINGS, stakeOn, totalStaked, usuallyOpen, whyClosed, withBets } from './layout'
import { isBroke, openGame, tableOf, worthOf, type CasinoGame, type CasinoRound } from './rules'
import { CALLS } from './calls'
import { RESULTS, sumUp, type Bet, type Item } from './settle'
import { afterRoll, FIRST_SHOOTER, NO_HAND, RECENT_ROLLS } from './shooter'
import { ALL_SPOTS, spotOf, termsOf } from './spots'
import { isTableRules, USUAL_RULES, type TableRules } from './table-rules'
import { BOXES } from './terms'

const spot = v.picklist(
  ALL_SPOTS.map(({ id }) => id),
  'must name a betting spot',
)
const bet = v.strictObject({
  spot,
  stake,
  fee: v.optional(whole(1, BET_LIMIT)),
  isTurned: v.optional(v.literal(true)),
  hits: v.optional(
    v.pipe(
      v.array(whole(2, 12)),
      v.check((hits) => isDistinct(hits), 'has a number twice'),
    ),
  ),
})
const noBet = v.strictObject({ spot, stake: v.literal(0) })
const hasNoSpotTwice = (list: Bet[]): boolean => isDistinct(list.map((one) => one.spot))
const bets = v.pipe(
  v.array(bet),
  v.check((list) => hasNoSpotTwice(list), 'has a spot twice'),
)
const changes = v.pipe(
  v.array(v.union([bet, noBet])),
  v.check((list) => hasNoSpotTwice(list), 'has a spot twice'),
)
const point = v.nullable(v.picklist(BOXES))
const rules = v.custom<TableRules>(isTableRules, 'must be the five table rules')
const hand = v.strictObject({ rolls: count, points: count })
const item = v.pipe(
  v.strictObject({ spot, stake: whole(DOLLAR), result: v.picklist(RESULTS), net: gain }),
  v.check(fitsResult, 'has an amount that does not fit its result'),
)
const rollFields = { dice, point, items: v.array(item), call: v.optional(v.picklist(CALLS)) }

const STATES = ['come-out', 'point', 'broke']

const gameFields = v.strictObject({
  state: v.string(),
  fields: ownFields,
  money: count,
  point,
  bets,
  rules,
  open: v.optional(v.array(v.picklist(OPENINGS))),
  undo: v.array(changes),
  earlier: bets,
  last: v.nullable(v.strictObject(rollFields)),
  shooter: v.strictObject({
    hand,
    best: hand,
    recent: v.pipe(v.array(dice), v.maxLength(RECENT_ROLLS)),
  }),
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

function couldBeThere(game: StoredGame, all: readonly Bet[]): boolean {
  return all.every(({ spot: id, fee, isTurned, hits = [] }) => {
    const { opens, backs, comeOut } = spotOf(id)
    const { commission, gathers, travels } = termsOf(id, game)
    // A Put bet outlasts the point that it needed.
    if (opens === 'point' && game.point === null && !game.open && (backs || travels)) return false
    if ((fee && !commission) || (isTurned && !comeOut)) return false
    return hits.every((hit) => gathers?.of.includes(hit)) && (!backs || stakeOn(all, backs) > 0)
  })
}

/** Every step back must lead to a table that could have been, by a change that a player could have made. */
function couldBeUndone(game: StoredGame): boolean {
  let now: readonly Bet[] = game.bets
  return game.undo.toReversed().every((before) => {
    const isFixed = ({ spot: id }: Bet): boolean =>
      spotOf(id).isContract === true && whyClosed(tableOf(game), id) !== null
    now = withBets(now, before)
    return !before.some(isFixed) && couldBeThere(game, now) && totalStaked(now) <= worthOf(game)
  })
}

function toGameState(saved: StoredGame): GameState<CasinoGame> {
  const { state, generator, money, point, bets, rules, undo, earlier, last, shooter } = saved
  const table = { money, point, bets, rules, undo, earlier, last, shooter }
  const code = table.last ? 'rolled' : 'place-bets'
  return {
    state,
    context: {
      ...openGame({ generator }),
      ...table,
      open: saved.open ?? usuallyOpen(table.point),
      message: { code },
    },
  }
}

/** Version 1 listed the chips put down. Each becomes the bet as it was before that chip. */
function undoFrom(game: Record<string, unknown>): unknown {
  if (!v.is(v.object({ bets, placed: v.array(bet) }), game)) return null
  const held = new Map(game.bets.map((one) => [one.spot, one.stake]))
  return game.placed
    .toReversed()
    .map((chip) => {
      held.set(chip.spot, (held.get(chip.spot) ?? 0) - chip.stake)
      return [{ spot: chip.spot, stake: held.get(chip.spot) }]
    })
    .reverse()
}

/** Reads the casino's saves. The message is worked out again. */
export const schema: SaveSchema<CasinoGame, CasinoRound> = {
  game: v.pipe(
    gameFields,
    fitting(STATES, fitsState, 'money and point'),
    v.check((game) => couldBeThere(game, game.bets), 'has a bet that the table would not take'),
    v.check(couldBeUndone, 'has moves to undo that could not have been made'),
    v.transform(toGameState),
  ),
  entry: v.pipe(
    v.strictObject({ stake: count, ...entryFields, ...rollFields, rules: v.optional(rules) }),
    v.check(
      ({ stake, net, items }) => sumUp(items).stake === stake && sumUp(items).net === net,
      'has a result that does not fit its items',
    ),
  ),
  versionOne: {
    startingMoney: 1000 * DOLLAR,
    // It had no rules but the usual ones, and its shooters are counted from its history.
    upgrade({ game, history }) {
      const shooter = history.reduce((before, roll) => {
        const after = afterRoll(before, roll.point, roll.dice)
        return roll.reset ? { ...after, hand: NO_HAND, recent: [] } : after
      }, FIRST_SHOOTER)
      const kept = Object.entries(game).filter(([name]) => name !== 'placed')
      return { ...Object.fromEntries(kept), rules: USUAL_RULES, undo: undoFrom(game), shooter }
    },
  },
}
