import { multipleIn, roundIn, type Graph } from '../../explorer/graph'
import { ROLLS } from './exploring'
import type { CrapsRound } from './rules'
import type { CrapsSolution, PayRow } from './stages'

/** One way to be paid: on a game's `roll`, counted from 1, or with no roll. If it `isEndless`, on every later roll too. */
interface Payment {
  multiple: number
  roll?: number
  isEndless: boolean
  dice?: string
}

function everyPaymentIn({ situations }: Graph): Payment[] {
  return situations.flatMap(({ edges, facts, run }) =>
    edges.flatMap(({ move, outcomes }) =>
      outcomes.flatMap((outcome): Payment[] => {
        const round = roundIn(outcome) as CrapsRound | undefined
        const multiple = round && Number(multipleIn(round).toFixed(2))
        if (!round || !multiple) return []
        const { chanceCase } = outcome
        if (!chanceCase) return [{ multiple, isEndless: false }]
        const roll = round.rolls.length
        const isEndless = String(facts[ROLLS]).endsWith('or more') && roll > 1
        const isAllRolls = [...run.moves, move].every(({ event }) => event.type === 'dice.roll')
        const dice = isAllRolls ? [...run.items, chanceCase.item].join() : undefined
        return [{ multiple, roll, isEndless, dice }]
      }),
    ),
  )
}

/** The least and the most of some payments, if there are any. */
function rangeOf(payments: readonly Payment[]): Omit<PayRow, 'name'> | undefined {
  const multiples = [...new Set(payments.map(({ multiple }) => multiple))].sort((a, b) => a - b)
  const [multiple, ...more] = multiples
  return multiple === undefined ? undefined : { multiple, upTo: more.at(-1) }
}

/** `Roll 1`, `Rolls 2–5` or `Rolls 10+`. */
function nameFor(first: number, last: number): string {
  if (last === Infinity) return `Rolls ${first}+`
  return first === last ? `Roll ${first}` : `Rolls ${first}–${last}`
}

/** A row for the first roll, for each run of later rolls that pay alike, and for what is paid with no roll. */
function rowsFor(payments: readonly Payment[]): PayRow[] {
  const longest = payments.reduce((most, { roll = 0 }) => Math.max(most, roll), 0)
  const runs: (Omit<PayRow, 'name'> & { first: number; last: number })[] = []
  for (let count = 1; count <= longest + 1; count++) {
    const range = rangeOf(
      payments.filter(({ roll = 0, isEndless }) => (isEndless ? roll <= count : roll === count)),
    )
    if (!range) continue
    const [run, last] = [runs.at(-1), count > longest ? Infinity : count]
    const isAlike = run?.multiple === range.multiple && run.upTo === range.upTo
    if (isAlike && count > 2 && run.last === count - 1) run.last = last
    else runs.push({ ...range, first: count, last })
  }
  const unrolled = rangeOf(payments.filter(({ roll }) => roll === undefined))
  return [
    ...runs.map(({ first, last, ...range }) => ({ name: nameFor(first, last), ...range })),
    ...(unrolled ? [{ name: 'No roll', ...unrolled }] : []),
  ]
}

/** What a craps graph can pay: each multiple with a game that shows it, and the rows of its pay table. */
export function paymentsIn(graph: Graph): Pick<CrapsSolution, 'payments' | 'payRows'> {
  const all = everyPaymentIn(graph)
  const order = ({ roll }: Payment): number => roll ?? Number.MAX_SAFE_INTEGER
  const shown = new Map<string, CrapsSolution['payments'][number]>()
  for (const { multiple, roll, dice } of all.toSorted((a, b) => order(a) - order(b))) {
    const key = [multiple, roll === 1].join()
    if (!shown.get(key)?.dice) shown.set(key, { multiple, roll, dice })
  }
  return { payments: [...shown.values()], payRows: rowsFor(all) }
}
