import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../machines/casino-craps'
import { resetQuestion, type Control, type Question } from '../../core/controls'
import { memoize } from '../../core/memoize'
import { DOLLAR, formatMoney, formatShort, type Cents } from '../../core/money'
import { minimumOn, stakeOn, whyClosed, type Closure } from './layout'
import { SPREADS, spreadStake, spreadUnits, type Spread } from './plans'
import { CHIPS, STARTING_MONEY, tableOf, type CasinoGame } from './rules'
import { worksOnComeOut, type Bet } from './settle'
import { ALL_SPOTS, spotOf, termsOf, type SpotId } from './spots'
import { RULE_CHOICES, rulesText, USUAL_RULES, type TableRules } from './table-rules'
import { properUnit } from './terms'

/** The chip that is in hand when the table opens. */
export const FIRST_CHIP: Cents = 5 * DOLLAR

const BUTTONS: Control<CasinoEvent>[] = [
  {
    label: 'Roll',
    event: { type: 'dice.roll' },
    key: 'r',
    whyBlocked: 'No bet is on the table.',
  },
  {
    label: 'Undo',
    event: { type: 'chip.undo' },
    key: 'u',
    whyBlocked: 'The bets have not been changed since the last roll.',
  },
  {
    label: 'Clear',
    event: { type: 'bets.clear' },
    key: 'x',
    whyBlocked: 'The table holds no bet that may come down.',
  },
  {
    label: 'Repeat',
    event: { type: 'bets.repeat' },
    key: 'a',
    whyBlocked: 'There has been no roll to repeat.',
  },
  {
    label: 'Full odds',
    event: { type: 'odds.full' },
    key: 'm',
    whyBlocked: 'No bet can take more odds.',
  },
  {
    label: 'Press',
    event: { type: 'winners.press' },
    key: 'w',
    hint: 'Press the last roll’s winners',
    whyBlocked: 'The last roll left no winner to press.',
  },
  {
    label: 'Reset account',
    event: { type: 'account.reset' },
    whyBlocked: 'A bet is on the table.',
  },
]

/** The spots that have a shortcut. */
export const SPOT_KEYS: Partial<Record<SpotId, string>> = {
  pass: 'p',
  'pass-odds': 'o',
  'dont-pass': 'd',
  come: 'c',
  field: 'f',
}

/** Choosing a chip is no move, so it sends nothing. */
export function chipControl(chip: Cents): Control<null> {
  const [label, key] = [formatMoney(chip), String(CHIPS.indexOf(chip) + 1)]
  return { label, role: 'radio', event: null, key, hint: `Choose the ${label} chip` }
}

const CHIP_OPTION = {
  name: 'chip',
  label: 'Chip',
  values: Object.fromEntries(CHIPS.map((chip) => [formatMoney(chip), chip])),
}

/** A spot takes the chip in hand. Closed, it is asked why. */
function spotControl(spot: SpotId): Control<CasinoEvent> {
  const { name } = spotOf(spot)
  return {
    label: name,
    event: { type: 'chip.place', spot, chip: FIRST_CHIP },
    option: CHIP_OPTION,
    eventWhenOff: { type: 'spot.explain', spot },
    key: SPOT_KEYS[spot],
    hint: `A chip on ${name}`,
  }
}

/** With no comma, since a control's name ends at one. */
/** An amount as a small button has room for it. */
const buttonMoney = (amount: Cents): string =>
  amount < 10_000 * DOLLAR ? formatMoney(amount).replace(',', '') : formatShort(amount)

/** A dollar, a proper unit, and about half of a bet: those of them that leave the minimum. */
export function partsToTakeDown(
  game: CasinoGame,
  { spot, stake }: Bet,
): { amount: Cents; text: string }[] {
  const proper = properUnit(termsOf(spot, game))
  const unit = Math.ceil(FIRST_CHIP / proper) * proper
  return [...new Set([DOLLAR, unit, Math.floor(stake / 2 / unit) * unit])]
    .filter((amount) => amount > 0 && stake - amount >= minimumOn(game, spot))
    .map((amount) => ({ amount, text: buttonMoney(amount) }))
}

/** Each usual size of a spread: its unit, and its total as a player would call it. */
export function spreadSizes(
  { rules }: CasinoGame,
  spread: Spread,
): { unit: Cents; text: string }[] {
  return spreadUnits(rules).map((unit) => ({
    unit,
    text: buttonMoney(
      SPREADS[spread].reduce((sum: number, box) => sum + spreadStake(box, unit), 0),
    ),
  }))
}

function betControls(game: CasinoGame, bet: Bet): Control<CasinoEvent>[] {
  const { id: spot, name, comeOut } = spotOf(bet.spot)
  const whyBlocked = `The ${name} bet has begun, and must stay.`
  const turn: Control<CasinoEvent> = {
    label: `${name} works on the come-out`,
    role: 'checkbox',
    event: { type: 'bet.turn', spot, isOn: !worksOnComeOut(bet) },
  }
  return [
    { label: `Take down ${name}`, event: { type: 'bet.remove', spot }, whyBlocked },
    ...partsToTakeDown(game, bet).map(({ amount, text }) => ({
      label: `Take ${text} off ${name}`,
      event: { type: 'bet.reduce', spot, amount } as const,
      whyBlocked,
    })),
    ...(comeOut ? [turn] : []),
  ]
}

function spreadControls(game: CasinoGame, spread: Spread): Control<CasinoEvent>[] {
  return spreadSizes(game, spread).map(({ unit, text }) => ({
    label: `${text} ${spread}`,
    event: { type: 'numbers.place', spread, unit },
    whyBlocked: 'It would take a number over the table limit.',
  }))
}

const ODDS = ['1', '2', '345', '5', '10', '20', '100'] as const

/** The changes of one rule that the diagram offers, by their names. */
const RULE_CHANGES: [string, Partial<TableRules>][] = [
  ...ODDS.map((odds): [string, Partial<TableRules>] => [
    `${RULE_CHOICES.odds[odds]} odds`,
    { odds },
  ]),
  ...[1, 5, 10, 25].map((minimum): [string, Partial<TableRules>] => [
    `$${minimum} minimum`,
    { minimum },
  ]),
  ['Field doubles on 12', { field: 'double' }],
  ['Field triples on 12', { field: 'triple' }],
  ['Commission on a win', { commission: 'win' }],
  ['Commission up front', { commission: 'upfront' }],
  ['Rolls need a bet', { watch: 'no' }],
  ['Rolls need no bet', { watch: 'yes' }],
]

/** The table rules that the diagram offers: the present ones, the usual ones, and each set that is one change away. */
const rulesNear = memoize((rules: TableRules): Record<string, TableRules> => {
  const changes = [['The usual rules', USUAL_RULES] as const, ...RULE_CHANGES]
  const others = changes
    .map(([name, change]) => [name, { ...rules, ...change }] as const)
    .filter(([, changed]) => rulesText(changed) !== rulesText(rules))
  return { 'As they are': rules, ...Object.fromEntries(others) }
})

/** The Table rules button. It opens the sheet, which sends the rules that are chosen there. */
function rulesControl({ rules }: CasinoGame): Control<CasinoEvent> {
  return {
    label: 'Table rules',
    event: { type: 'rules.set', rules },
    option: { name: 'rules', label: 'Table rules', values: rulesNear(rules) },
    whyBlocked: 'A bet is on the table.',
  }
}

/** A Come or Don't Come point is only a printed box until a bet travels to it. */
export function isVacant({ bets }: Pick<CasinoGame, 'bets'>, spot: SpotId): boolean {
  return spotOf(spot).opens === 'travelled' && !stakeOn(bets, spot)
}

/** Why a spot is closed, as a sentence. */
export function closureText(spot: SpotId, why: Closure): string {
  const { name, backs } = spotOf(spot)
  if (why === 'travelled') return `${name} has its number, and cannot be raised. Add odds instead.`
  if (why === 'shut') return `The chart does not open ${name} bets here.`
  if (why === 'needs-come-out') return `${name} bets go down only on the come-out.`
  if (why === 'needs-seven') return `${name} goes down only after a 7, or for a new shooter.`
  if (why === 'needs-new-shooter') return `${name} goes down only for a new shooter.`
  if (why === 'needs-point') return `${name} ${backs ? '' : 'bets '}need a point.`
  return `${name} need a bet on ${spotOf(backs ?? spot).name} first.`
}

/** The buttons first, since the spots are many. */
export function controls(game: CasinoGame): Control<CasinoEvent | null>[] {
  return [
    ...BUTTONS,
    rulesControl(game),
    ...game.bets.flatMap((bet) => betControls(game, bet)),
    ...(Object.keys(SPREADS) as Spread[]).flatMap((spread) => spreadControls(game, spread)),
    ...CHIPS.map(chipControl),
    ...ALL_SPOTS.filter(({ id }) => !isVacant(game, id)).map(({ id }) => {
      const why = whyClosed(tableOf(game), id)
      return { ...spotControl(id), whyBlocked: why ? closureText(id, why) : undefined }
    }),
  ]
}

/** Reset account asks first, unless the player is broke and has nothing to lose by it. */
export function questionFor(
  snapshot: SnapshotFrom<typeof casinoCrapsChart>,
  event: CasinoEvent,
): Question | null {
  const asks = event.type === 'account.reset' && !snapshot.hasTag('game-over')
  return asks ? resetQuestion(formatMoney(STARTING_MONEY)) : null
}
