import { attempt, giveUp } from '../../core/attempt'
import { parseWhole } from '../../core/bet'
import { BET_LIMIT, DOLLAR, formatCount, STARTING_MONEY_LIMIT, type Cents } from '../../core/money'
import type { Result } from '../../core/result'
import { GAMES, listingOf } from '../../games'
import { checkStrategy, faultText, type Strategy } from '../../games/casino-craps/strategy/chart'
import { strategyNames } from '../../games/casino-craps/strategy/shipped'
import { checkRules, type TableRules } from '../../games/casino-craps/table-rules'
import type { StrategyReference } from '../strategy/reference'
import { isCasino } from './games'

/** How the card game's deck is kept. */
const DECKS = ['fresh', 'dealt-down'] as const

/** How much to bet. All but Kelly take an amount: dollars, or for `fraction` a percentage. */
const STAKINGS = ['flat', 'fraction', 'kelly', 'martingale'] as const

const COUNTS = ['rolls', 'shooters'] as const

/** The most set-ups in a comparison, and the most rounds that they may play between them. */
export const LIMITS = { setups: 4, rounds: 1_000_000_000 }

/** One way of playing and staking. `amount` is in cents, or for `fraction` a share from 0 to 1. */
export interface Setup {
  play: string
  deck: (typeof DECKS)[number]
  staking: (typeof STAKINGS)[number]
  amount: number
}

/** What to simulate. Every set-up meets the same cards or dice. */
export interface Experiment {
  /** The game's id. */
  game: string
  money: Cents
  goal: Cents | null
  rounds: number
  runs: number
  seed: string
  setups: Setup[]
  casino?: CasinoOptions
}

/** What only the casino has. */
interface CasinoOptions {
  rules: TableRules
  /** What a round is. */
  count: (typeof COUNTS)[number]
  /** The strategies that the set-ups name, and that do not ship with Statehouse. */
  strategies: Strategy[]
}

/** A set-up as typed. */
export type SetupForm = Record<keyof Setup, string> & {
  /** In the lab's form, this says which strategy is meant, and `play` does not. */
  strategy?: StrategyReference
  /** What was chosen at each game that the form has been changed from. */
  earlier?: Record<string, Pick<SetupForm, 'play' | 'deck' | 'strategy'>>
}

/** An experiment as typed, or as read from an address. An empty `goal` means none. */
export type ExperimentForm = Record<Exclude<keyof Experiment, 'setups' | 'casino'>, string> & {
  setups: SetupForm[]
  /** The rest is the casino's. The rules are written as in a link, and may leave out the usual ones. */
  rules?: Record<string, string>
  count?: string
  strategies?: Strategy[]
}

function oneOf<Name extends string>(field: string, text: string, names: readonly Name[]): Name {
  return (
    names.find((name) => name === text) ?? giveUp(`${field} must be one of: ${names.join(', ')}.`)
  )
}

function whole(field: string, text: string, least: number, most: number): number {
  const number = parseWhole(text)
  if (number.ok && number.value >= least && number.value <= most) return number.value
  return giveUp(
    `${field} must be a whole number from ${formatCount(least)} to ${formatCount(most)}.`,
  )
}

function share(field: string, text: string): number {
  const percentage = Number(/^\s*(\d{1,3}(?:\.\d{0,6})?|\.\d{1,6})\s*%?\s*$/.exec(text)?.[1])
  return percentage > 0 && percentage <= 100
    ? percentage / 100
    : giveUp(`${field} must be above 0 and at most 100.`)
}

function readSetup(plays: readonly string[], form: SetupForm, name: string): Setup {
  const staking = oneOf(`${name}: the staking`, form.staking, STAKINGS)
  const amounts = {
    kelly: () => 0,
    fraction: () => share(`${name}: the percentage`, form.amount),
    flat: () => whole(`${name}: the bet`, form.amount, 1, BET_LIMIT / DOLLAR) * DOLLAR,
  }
  return {
    play: oneOf(`${name}: the way of playing`, form.play, plays),
    deck: oneOf(`${name}: the deck`, form.deck, DECKS),
    staking,
    amount: amounts[staking === 'martingale' ? 'flat' : staking](),
  }
}

function readCasino({
  rules = {},
  count = 'rolls',
  strategies = [],
  setups,
}: ExperimentForm): CasinoOptions {
  const checked = checkRules(rules)
  const named = strategies.filter(({ id }) => setups.some(({ play }) => play === id))
  return {
    rules: checked.ok ? checked.value : giveUp(checked.problem),
    count: oneOf('The count', count, COUNTS),
    strategies: named.map((one) => {
      const strategy = checkStrategy(one)
      return strategy.ok ? strategy.value : giveUp(faultText(strategy.problem))
    }),
  }
}

function read(form: ExperimentForm): Experiment {
  const game =
    listingOf(form.game) ??
    giveUp(`The game must be one of: ${GAMES.map(({ id }) => id).join(', ')}.`)
  const mostDollars = STARTING_MONEY_LIMIT / DOLLAR
  const dollars = whole('The starting money', form.money, 1, mostDollars)
  const goal = form.goal.trim()
    ? whole('The goal', form.goal, dollars + 1, mostDollars * 1000) * DOLLAR
    : null
  const rounds = whole('Rounds', form.rounds, 1, LIMITS.rounds)
  const runs = whole('Runs', form.runs, 1, LIMITS.rounds)
  if (form.seed.trim() === '') giveUp('The seed is empty. Any text will do.')
  const count = form.setups.length
  if (count < 1 || count > LIMITS.setups)
    giveUp(`Compare 1 to ${LIMITS.setups} set-ups, not ${count}.`)
  if (rounds * runs * count > LIMITS.rounds) {
    giveUp(
      `Rounds × runs × set-ups is ${formatCount(rounds)} × ${formatCount(runs)} × ${count}, which is more than a billion rounds in all.`,
    )
  }
  const casino = isCasino(game) && readCasino(form)
  const plays = casino ? Object.keys(strategyNames(casino.strategies)) : game.plays
  const setups = form.setups.map((setup, index) => readSetup(plays, setup, `Set-up ${index + 1}`))
  return {
    game: game.id,
    money: dollars * DOLLAR,
    goal,
    rounds,
    runs,
    seed: form.seed,
    setups,
    ...(casino && { casino }),
  }
}

/** Checks a form, and names the first field that makes no sense. */
export function checkExperiment(form: ExperimentForm): Result<Experiment> {
  return attempt(() => read(form))
}

/** Whether running a form would run this very experiment, however its numbers are typed. */
export function describes(form: ExperimentForm, experiment: Experiment): boolean {
  const checked = checkExperiment(form)
  return checked.ok && JSON.stringify(checked.value) === JSON.stringify(experiment)
}
