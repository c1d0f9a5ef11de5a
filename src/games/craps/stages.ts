// Learns a craps chart's rules by rolling every total at each place where a game can rest.
import {
  initialTransition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
} from 'xstate'
import { attempt, giveUp } from '../../core/attempt'
import { ALL_ROLLS, totalOf, TOTALS, type Dice } from '../../core/dice'
import { memoize } from '../../core/memoize'
import { statesIn } from '../../core/nesting'
import { at, type Result } from '../../core/result'
import { eventsAt, keyOf, reach, stepFrom } from '../what-if'
import { isWin, PAY_TIERS, type Pays } from './payout'
import { STARTING_MONEY, type CrapsGame } from './rules'

/** What a move does to a game: it pays, which for a loss is 0, or it goes on. */
export type Effect = { pays: Pays; next?: undefined } | { pays?: undefined; next: Stage }

/** A place where a game rests, with all that the player can do there. */
export interface Stage {
  point: number | null
  /** Each way to roll, as the effect of each total from 2 to 12. */
  rolls: Effect[][]
  /** What each way of ending it without a roll pays. */
  stops: Pays[]
  /** Whether New Game gives the stake up. */
  canForfeit?: true
}

/** A chart's stages. `firsts` are those before a first roll, that of a new table first. */
export interface Stages {
  firsts: Stage[]
  all: Stage[]
  /** The stage of any snapshot of that chart. */
  at(snapshot: AnyMachineSnapshot): Stage | undefined
}

const STAKE = 10_00
const WORTH = STARTING_MONEY + 2 * STAKE
const ROLLS = TOTALS.map((total) =>
  at(
    ALL_ROLLS.filter((dice) => totalOf(dice) === total),
    0,
  ),
)
const PRESSES = [
  { type: 'bet.edit', text: '10' },
  ...['dice.roll', 'game.new', 'account.reset'].map((type) => ({ type })),
]

const gameIn = ({ context }: AnyMachineSnapshot): CrapsGame => context as CrapsGame
const isOpen = ({ rolls, outcome }: CrapsGame): boolean => rolls.length > 0 && !outcome

function situationOf(snapshot: AnyMachineSnapshot): string {
  const game = gameIn(snapshot)
  return keyOf(snapshot, isOpen(game) && [game.point], game.stake > 0)
}

/** A step on a set stake, after `made` rolls if the game is open. It also says whether the dice were rolled. */
function tryEvent(
  snapshot: AnyMachineSnapshot,
  event: EventObject,
  roll: Dice,
  { made = 1, worth = WORTH } = {},
): [AnyMachineSnapshot, boolean] | [] {
  const game = gameIn(snapshot)
  let hasLookedBack = false
  const dice =
    game.dice &&
    new Proxy(roll, {
      get: (faces, key) => ((hasLookedBack = true), Reflect.get(faces, key) as unknown),
    })
  const [stake, cup] = [game.stake && STAKE, { ...game.cup, listed: [roll, roll] }]
  const rolls = isOpen(game) ? Array<Dice>(made).fill(roll) : game.rolls
  const next = stepFrom(
    snapshot,
    { ...game, money: worth - stake, betText: '10', stake, rolls, dice, cup },
    event,
  )
  if (hasLookedBack) giveUp('It looks back at an earlier roll.')
  if (!next) return []
  const { length } = gameIn(next).cup.listed
  return length ? [next, length === 1] : giveUp('It rolls more than once on one press.')
}

/** What a step that ended the game paid. If that changes with the count of rolls, it went by the tiers. */
function paysOf(snapshot: AnyMachineSnapshot, event: EventObject, roll: Dice): Pays {
  const multipleAfter = (made: number): number => {
    const [next] = tryEvent(snapshot, event, roll, { made })
    const outcome = next && gameIn(next).outcome
    return outcome?.result === 'won' ? outcome.multiple : 0
  }
  const early = multipleAfter(1)
  return !early || early === multipleAfter(at(PAY_TIERS, PAY_TIERS.length - 1).from + 1)
    ? early
    : 'tiers'
}

/** How a step left a game, or nothing if that is not to be seen. */
function resultOf(snapshot: AnyMachineSnapshot | undefined): string | number | undefined {
  if (!snapshot || !gameIn(snapshot).rolls.length) return
  const { outcome } = gameIn(snapshot)
  return !outcome ? situationOf(snapshot) : outcome.result === 'won' ? outcome.multiple : 0
}

/** Whether a chart asks about the money anywhere but where the standard one does, after a loss. */
function mayGoByMoney({ root }: AnyStateMachine): boolean {
  const asking = [root, ...statesIn(root)]
    .flatMap(({ transitions, always = [] }) => [...[...transitions.values()].flat(), ...always])
    .filter(({ guard }) => JSON.stringify(guard ?? '').includes('isOutOfMoney'))
  return asking.some(
    ({ target, actions }, index) =>
      index > 0 || actions.length > 0 || !target?.every(({ tags }) => tags.includes('game-over')),
  )
}

function explore(chart: AnyStateMachine): Stages {
  const stages = new Map<string, Stage>()
  const firsts: Stage[] = []
  const triesAllIn = mayGoByMoney(chart)

  function effectOf(from: AnyMachineSnapshot, event: EventObject, roll: Dice): Effect {
    const [next] = tryEvent(from, event, roll)
    if (!next || !gameIn(next).rolls.length)
      return giveUp('Some roll leads to no result that can be seen.')
    const allIn = triesAllIn
      ? resultOf(tryEvent(from, event, roll, { worth: STAKE })[0])
      : undefined
    if (allIn !== undefined && allIn !== resultOf(next))
      giveUp('Its games are not all alike, since a roll goes by the money left.')
    const stage = stageAt(next)
    return gameIn(next).outcome ? { pays: paysOf(from, event, roll) } : { next: stage }
  }

  /** Notes what an event does at a stage, and gives where it leads if that is the same stage still. */
  function follow(
    stage: Stage,
    from: AnyMachineSnapshot,
    event: EventObject,
  ): AnyMachineSnapshot[] {
    const [next, hasRolled] = tryEvent(from, event, at(ROLLS, 0))
    if (!next) return []
    const [wasOpen, { rolls, outcome, money, stake }] = [isOpen(gameIn(from)), gameIn(next)]
    if (wasOpen && event.type === 'game.new' && (!rolls.length || outcome?.result === 'lost'))
      stage.canForfeit = true
    if (wasOpen && rolls.length === Number(hasRolled)) {
      // A forfeit or a reset is no way to play a game out.
      if (money + stake === WORTH)
        giveUp('It can hand the stake back after the dice have been rolled.')
    } else if (hasRolled) stage.rolls.push(ROLLS.map((roll) => effectOf(from, event, roll)))
    else if (wasOpen && outcome) stage.stops.push(paysOf(from, event, at(ROLLS, 0)))
    else return [next]
    if (!hasRolled) stageAt(next)
    return []
  }

  function stageAt(start: AnyMachineSnapshot): Stage {
    const known = stages.get(situationOf(start))
    if (known) return known
    const wasOpen = isOpen(gameIn(start))
    const stage: Stage = { point: wasOpen ? gameIn(start).point : null, rolls: [], stops: [] }
    stages.set(situationOf(start), stage)
    if (!wasOpen) firsts.push(stage)
    const alike = reach(start, situationOf, (from) =>
      eventsAt(from, PRESSES).flatMap((event) => follow(stage, from, event)),
    )
    for (const other of alike) stageAt(other)
    return stage
  }

  stageAt(initialTransition(chart)[0] as AnyMachineSnapshot)
  if (!firsts[0]?.rolls.length) giveUp('The dice are never rolled.')
  return {
    firsts,
    all: [...stages.values()],
    at: (snapshot) =>
      stages.get(situationOf(snapshot)) ?? (isOpen(gameIn(snapshot)) ? undefined : firsts[0]),
  }
}

/** A chart's stages, or why it cannot be worked through. */
export const stagesOf = memoize((chart: AnyStateMachine): Result<Stages> =>
  attempt(() => explore(chart)),
)

/** What a total does at a stage, by its first way to roll. */
export function effectAt(stage: Stage | undefined, total: number): Effect | undefined {
  return stage?.rolls[0]?.[total - 2]
}

/** The totals that win at a stage, and those that lose. */
export function totalsAt(stage: Stage | undefined): Record<'wins' | 'losses', number[]> {
  return {
    wins: TOTALS.filter((total) => isWin(effectAt(stage, total)?.pays ?? 0)),
    losses: TOTALS.filter((total) => effectAt(stage, total)?.pays === 0),
  }
}

/** The stage that a game's rolls leave it in. Undefined if they ended it. */
export function stageAfter({ firsts }: Stages, rolls: readonly Dice[]): Stage | undefined {
  return rolls.reduce((stage, dice) => effectAt(stage, totalOf(dice))?.next, firsts[0])
}
