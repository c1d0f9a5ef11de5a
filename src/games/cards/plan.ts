// Learns a card chart's rules by playing it on a tied hand. No guard can see a card, so one hand tells all.
import { initialTransition, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate'
import { attempt, giveUp } from '../../core/attempt'
import { parseBet } from '../../core/bet'
import { memoize } from '../../core/memoize'
import { at, type Result } from '../../core/result'
import { eventsAt, keyOf, reach, stepFrom } from '../what-if'
import type { Card } from './card'
import { dealFrom, isReplaced, POSITIONS, ROUND_CARDS } from './deal'
import { STARTING_MONEY, type CardGame } from './rules'
import type { Winner } from './score'

/**
 * The rest of a round: for no more replacements, then for one, and so on, who takes a tie if the player
 * stands there. It is null where the round cannot be settled.
 */
export type Plan = readonly (Winner | null)[]

/** A card chart at any moment. */
export type CardSnapshot = AnyMachineSnapshot & { context: CardGame }

const TIED: readonly Card[] = ['KS', 'QS', 'JS', 'KH', 'QH', 'JH', 'KC', 'QC', 'JC']
const BEST_FIRST: readonly Winner[] = ['player', 'push', 'dealer']

function situationOf(snapshot: CardSnapshot): string {
  const { betText, money, fresh, deal, verdict }: CardGame = snapshot.context
  return keyOf(
    snapshot,
    betText && parseBet(betText, money).ok,
    fresh,
    deal?.moves.length,
    verdict !== null,
  )
}

/** Where each thing that a player can do leads, and whether it dealt new cards. */
function stepsFrom(snapshot: CardSnapshot): { next: CardSnapshot; hasDealt: boolean }[] {
  const game: CardGame = snapshot.context
  const moves = game.deal?.moves.map(({ position }) => ({ position, card: at(TIED, 0) })) ?? []
  const deal = game.deal && { ...dealFrom(TIED), moves }
  const betText = game.betText && (parseBet(game.betText, game.money).ok ? '10' : 'x')
  const context = {
    ...game,
    money: STARTING_MONEY,
    stake: 10_00,
    betText,
    deal,
    // Never so short that a deal would ask for the plan that is being made.
    deck: [...TIED, ...TIED],
    stacks: [TIED],
  }
  const presses = [
    { type: 'card.replace', position: POSITIONS.find((one) => !isReplaced(moves, one)) ?? 1 },
    ...['10', ''].map((text) => ({ type: 'bet.edit', text })),
    ...['round.start', 'round.result', 'game.new'].map((type) => ({ type })),
    { type: 'deck.option', fresh: !game.fresh },
  ]
  return eventsAt(snapshot, presses).flatMap((event) => {
    const next = stepFrom(snapshot, context, event)
    const opening = (next?.context as CardGame | undefined)?.deal?.opening
    return next ? { next, hasDealt: opening !== undefined && opening !== deal?.opening } : []
  })
}

function onlyOne(plans: readonly Plan[], why: string): Plan {
  const distinct = [...new Map(plans.map((plan) => [plan.join(), plan])).values()]
  return distinct.length > 1 ? giveUp(why) : (distinct[0] ?? [])
}

/** Empty if the round can never be settled. New Game brings fresh money, and is no way to play a round. */
function planAt(start: CardSnapshot): Plan {
  const { deal, verdict }: CardGame = start.context
  if (verdict) return [verdict.winner]
  const [ties, drawn]: [Winner[], CardSnapshot[]] = [[], []]
  reach(start, situationOf, (snapshot) =>
    stepsFrom(snapshot).flatMap(({ next, hasDealt }) => {
      const now: CardGame = next.context
      if (hasDealt) giveUp('It can deal new cards before a round’s result is shown.')
      if (!now.deal) return []
      if (now.deal.moves.length !== deal?.moves.length) drawn.push(next)
      else if (now.verdict) ties.push(now.verdict.winner)
      else return next
      return []
    }),
  )
  const later = drawn.map(planAt).filter((plan) => plan.length > 0)
  const rest = onlyOne(later, 'It lets the player choose between rules in the middle of a round.')
  const stand = BEST_FIRST.find((tie) => ties.includes(tie)) ?? null
  return stand || rest.length ? [stand, ...rest] : []
}

const NEVER_SETTLED = 'A round can never be settled.'
const plansKnown = memoize<AnyStateMachine, Map<string, Result<Plan>>>(() => new Map())

/** The plan from the middle of a round, or why it has none. */
export function planFrom(snapshot: CardSnapshot): Result<Plan> {
  const [known, key] = [plansKnown(snapshot.machine), situationOf(snapshot)]
  const plan =
    known.get(key) ??
    attempt(() => {
      const found = planAt(snapshot)
      return found.length ? found : giveUp(NEVER_SETTLED)
    })
  known.set(key, plan)
  return plan
}

/** The plan that every round of a chart has, or why there is none. */
export const planOf = memoize((chart: AnyStateMachine): Result<Plan> =>
  attempt(() => {
    const starts: CardSnapshot[] = []
    reach(initialTransition(chart)[0] as CardSnapshot, situationOf, (snapshot) =>
      stepsFrom(snapshot).map(({ next, hasDealt }) => (hasDealt && starts.push(next), next)),
    )
    if (!starts.length) giveUp('No cards are ever dealt.')
    const distinct = new Map(starts.map((start) => [situationOf(start), start]))
    const plan = onlyOne([...distinct.values()].map(planAt), 'Its rounds are not all alike.')
    return plan.length ? plan : giveUp(NEVER_SETTLED)
  }),
)

/** Whether a round of this chart might need more cards than this. It asks the chart only when that matters. */
export function isDeckShort(chart: AnyStateMachine, cards: number): boolean {
  if (cards !== ROUND_CARDS) return cards < ROUND_CARDS
  const plan = planOf(chart)
  return !plan.ok || plan.value.length > POSITIONS.length
}
