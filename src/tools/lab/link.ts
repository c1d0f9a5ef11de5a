import type { Query } from '../../core/address'
import { attempt, quote } from '../../core/attempt'
import { refuse, valueOf, writeQuery } from '../../core/link-parameters'
import { at, type Result } from '../../core/result'
import type { Strategy } from '../../games/casino-craps/strategy/chart'
import { readPlans, splitAfterName, writePlans } from '../../games/casino-craps/strategy/link'
import { readRules, rulesQuery } from '../../games/casino-craps/table-rules'
import type { Listing } from '../../games/listing'
import type { ExperimentForm, Setup, SetupForm } from './experiment'
import { isCasino, type LoadedGame } from './games'

const FLAT_TEN = { deck: 'fresh', staking: 'flat', amount: '10' }

/** A game's worked example. It also supplies whatever an address leaves out. */
export function exampleOf({ id, example }: LoadedGame): ExperimentForm {
  const setups = example.setups.map((setup) => ({ ...FLAT_TEN, ...setup }))
  return { game: id, ...example, seed: 'statehouse', setups }
}

/** What a `setup` parameter names before its amount. A game leaves out what it has no choice of. */
function choicesAt({ plays, hasDeck }: Listing): (keyof Setup)[] {
  const isOffered = { play: plays.length > 1, deck: hasDeck, staking: true }
  return (['play', 'deck', 'staking'] as const).filter((name) => isOffered[name])
}

function readSetup(game: Listing, text: string, own: readonly Strategy[]): SetupForm {
  const [parts, choices] = [splitAfterName(text, own), choicesAt(game)]
  const setup = { ...FLAT_TEN, play: at(game.plays, 0), amount: parts.slice(choices.length).join() }
  choices.forEach((name, index) => (setup[name] = parts[index]?.trim() ?? ''))
  return setup
}

/** The form that an address describes. It may name a `saved` strategy. Its values are checked when it is run. */
export function parseLabLink(
  games: readonly LoadedGame[],
  query: Query,
  saved: readonly Strategy[] = [],
): Result<ExperimentForm> {
  return attempt(() => {
    const ids = games.map(({ id }) => id)
    const id = valueOf(query, 'game') ?? at(ids, 0)
    const game =
      games[ids.indexOf(id)] ?? refuse('game', `is ${quote(id)}; the games are ${ids.join(', ')}.`)
    const form = exampleOf(game)
    for (const name of ['money', 'goal', 'rounds', 'runs', 'seed'] as const)
      form[name] = valueOf(query, name) ?? form[name]
    // The example's goal belongs with the example's money.
    if (form.goal === 'none' || ('money' in query && !('goal' in query))) form.goal = ''
    const strategies = isCasino(game) ? readPlans(query) : []
    if (query.setup !== undefined)
      form.setups = [query.setup]
        .flat()
        .map((text) => readSetup(game, text, [...strategies, ...saved]))
    if (!isCasino(game)) return form
    return {
      ...form,
      rules: rulesQuery(readRules(query)),
      count: valueOf(query, 'count'),
      strategies,
    }
  })
}

/** The address's parameters for a form of this game's. */
export function labQuery(
  game: Listing,
  { setups, rules, count, strategies = [], ...form }: ExperimentForm,
): string {
  const setup = setups.map((one) => {
    const amount = one.staking === 'kelly' ? [] : [one.amount]
    return [...choicesAt(game).map((name) => one[name]), ...amount].join()
  })
  const plan = writePlans(strategies.filter(({ id }) => setups.some(({ play }) => play === id)))
  const casino = isCasino(game) && { ...rules, count: count === 'rolls' ? undefined : count, plan }
  return writeQuery({ ...form, goal: form.goal.trim() || 'none', setup, ...casino })
}
