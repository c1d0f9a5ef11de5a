import * as v from 'valibot'
import { openGame, plainMessage, winFor } from './rules'
import type { CrapsGame, CrapsRound, Outcome } from './rules'
import { followRolls } from './rolls'
import { DOLLAR } from '../../core/money'
import {
  betText,
  count,
  dice,
  entryFields,
  generator,
  keptText,
  stake,
} from '../../core/save-format'
import type { GameState, SaveFormat } from '../../core/save-format'

const rolls = v.pipe(
  v.array(dice),
  v.check((list) => followRolls(list).played === list.length, 'go on after the game ended'),
)

const gameFields = v.strictObject({
  state: v.picklist(['idle', 'come-out', 'point', 'won', 'lost', 'broke']),
  money: count,
  bet: betText,
  stake: v.nullable(stake),
  rolls,
  dice: v.nullable(dice),
  generator,
})

type StoredGame = v.InferOutput<typeof gameFields>

/** The one state that these data allow, if any. */
function stateFor({ money, stake, rolls, dice }: StoredGame): StoredGame['state'] | undefined {
  if (stake === null) return rolls.length === 0 && money >= DOLLAR ? 'idle' : undefined
  if (rolls.length === 0) return 'come-out'
  if (String(dice) !== String(rolls.at(-1))) return undefined
  const { end } = followRolls(rolls)
  if (end === 'roll-on') return 'point'
  if (end === 'win') return money >= DOLLAR ? 'won' : undefined
  return money < DOLLAR ? 'broke' : 'lost'
}

function toGameState(saved: StoredGame): GameState<CrapsGame> {
  const { state, bet, rolls, dice, money, generator } = saved
  const stake = saved.stake ?? 0
  const { point, end } = followRolls(rolls)
  const outcomes = {
    win: winFor(stake, rolls),
    lose: { result: 'lost', stake },
    'roll-on': null,
  } as const
  const outcome: Outcome | null = outcomes[end]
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

function fitsRolls({ stake, net, rolls }: CrapsRound): boolean {
  const payout = followRolls(rolls).end === 'win' ? winFor(stake, rolls).payout : 0
  return rolls.length > 0 && net === payout - stake
}

/** How the craps table is saved. The Point and the outcome follow from the rolls. */
export const crapsFormat: SaveFormat<CrapsGame, CrapsRound> = {
  game: v.pipe(
    gameFields,
    v.check(
      (game) => stateFor(game) === game.state,
      'has a state that does not fit its money, stake and rolls',
    ),
    v.transform(toGameState),
  ),
  entry: v.pipe(
    v.strictObject({ stake, ...entryFields, rolls }),
    v.check((round) => fitsRolls(round), 'has a result that does not fit its rolls'),
  ),
  write: ({ state, context }) => ({
    state,
    money: context.money,
    bet: keptText(context.betText),
    stake: context.outcome?.stake ?? (context.stake || null),
    rolls: context.rolls,
    dice: context.dice,
    generator: context.cup.generator,
  }),
}
