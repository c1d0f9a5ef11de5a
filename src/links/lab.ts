import { attempt, quote } from '../rules/attempt'
import { PLAYS, type ExperimentForm, type LabGame, type SetupForm } from '../rules/lab/experiment'
import type { Result } from '../rules/result'
import type { Query } from './address'
import { refuse, valueOf, writeQuery } from './link'

const flatTen = (play: string): SetupForm => ({
  play,
  deck: 'fresh',
  staking: 'flat',
  amount: '10',
})

/** Each game's worked example. It also supplies whatever an address leaves out. */
export const EXAMPLES: Record<LabGame, ExperimentForm> = {
  cards: {
    game: 'cards',
    money: '100',
    goal: '200',
    rounds: '2000',
    runs: '5000',
    seed: 'statehouse',
    setups: [flatTen('never'), flatTen('best')],
  },
  craps: {
    game: 'craps',
    money: '500',
    goal: '',
    rounds: '300',
    runs: '2000',
    seed: 'statehouse',
    setups: [flatTen('roll'), { ...flatTen('roll'), staking: 'kelly' }],
  },
  'casino-craps': {
    game: 'casino-craps',
    money: '1000',
    goal: '',
    rounds: '1000',
    runs: '1000',
    seed: 'statehouse',
    setups: [flatTen('pass'), flatTen('iron-cross')],
  },
}

/** The parts of a `setup` parameter, in order. A game leaves out those that it has no choice of. */
const PARTS: Record<LabGame, (keyof SetupForm)[]> = {
  cards: ['play', 'deck', 'staking', 'amount'],
  craps: ['staking', 'amount'],
  'casino-craps': ['play', 'staking', 'amount'],
}

/** Whether a text names one of the lab's games. */
export function isLabGame(name: string): name is LabGame {
  return Object.hasOwn(PLAYS, name)
}

function readSetup(game: LabGame, text: string): SetupForm {
  const parts = text.split(',')
  const setup = { ...flatTen(PLAYS[game][0]), amount: parts.slice(PARTS[game].length - 1).join() }
  PARTS[game].slice(0, -1).forEach((name, index) => (setup[name] = parts[index]?.trim() ?? ''))
  return setup
}

/** The form that an address describes. Its values are checked when it is run. */
export function parseLabLink(query: Query): Result<ExperimentForm> {
  return attempt(() => {
    const game = valueOf(query, 'game') ?? 'cards'
    if (!isLabGame(game))
      refuse('game', `is ${quote(game)}; the games are ${Object.keys(PLAYS).join(', ')}.`)
    const form = { ...EXAMPLES[game] }
    for (const name of ['money', 'goal', 'rounds', 'runs', 'seed'] as const)
      form[name] = valueOf(query, name) ?? form[name]
    // The example's goal belongs with the example's money.
    if (form.goal === 'none' || ('money' in query && !('goal' in query))) form.goal = ''
    if (query.setup !== undefined)
      form.setups = [query.setup].flat().map((text) => readSetup(game, text))
    return form
  })
}

/** The address's parameters for a form. */
export function labQuery({ setups, ...form }: ExperimentForm): string {
  const parts = isLabGame(form.game) ? PARTS[form.game] : []
  const setup = setups.map((one) =>
    parts
      .filter((part) => part !== 'amount' || one.staking !== 'kelly')
      .map((part) => one[part])
      .join(),
  )
  return writeQuery({ ...form, goal: form.goal.trim() || 'none', setup })
}
