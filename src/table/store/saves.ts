// A table's save in the database: its head in `records`, its history in `rounds`, and its latest moves in `inbox`.
import { HISTORY_LIMIT, type Ledger } from '../../core/ledger'
import { keptText } from '../../core/save-format'
import { inboxOf, type Reading, type Stored, type Transaction } from './database'

/** A game as one write left it. The stamp is null where nothing is stored. */
export interface Version {
  stamp: string | null
  ledger: Ledger
}

/** All that one write changes. It stands only if the write that it comes `after` is still the latest. */
export interface Move {
  after: string | null
  stamp: string
  head: string
  /** The number of the game's latest round. */
  last: number
  /** The rounds that end with that one, as JSON. */
  rounds: string[]
  /** How many of them are stored already, and have changed. */
  changed: number
}

/** What is stored. `text` is the whole save, unless it was not asked for or there is none. */
export interface Found {
  stamp: string | null
  stamps: readonly string[]
  text?: string
}

/** Enough for a tab to find its own write behind any that followed in the same instant. */
const STAMPS_KEPT = 20

/** Marks the place of the history in a head. JSON never holds this character unescaped. */
const HISTORY = '\u0000'

/** No other tab will pick it. This works over plain http too. */
function newStamp(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('')
}

/** The stamp of a save's latest write. */
function stampOf(stored: Stored | undefined): string | null {
  return stored ? (stored.stamps?.at(-1) ?? '') : null
}

function following(before: Stored | undefined, text: string, stamp: string): Stored {
  return { text, stamps: [...(before?.stamps ?? []), stamp].slice(-STAMPS_KEPT) }
}

const headOf = (save: object): string =>
  `${JSON.stringify(save).slice(0, -1)},"history":[${HISTORY}]}`
const roundsUpTo = (id: string, last = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([id, -Infinity], [id, last])

/** The move from one version to a save, given as its ledger and all the rest of its data. */
export function moveFrom(before: Version, { totals, history }: Ledger, rest: object): Move {
  const added = Math.min(totals.rounds - before.ledger.totals.rounds, history.length)
  // A reset marks the round before it, and no round is changed in any other way.
  const earlier = history[history.length - added - 1]
  const changed = Number(earlier !== undefined && earlier !== before.ledger.history.at(-1))
  return {
    after: before.stamp,
    stamp: newStamp(),
    head: headOf(rest),
    last: totals.rounds,
    rounds: history.slice(history.length - added - changed).map((round) => JSON.stringify(round)),
    changed,
  }
}

function putRounds(
  transaction: Transaction,
  id: string,
  { last, rounds }: Pick<Move, 'last' | 'rounds'>,
): Promise<unknown> {
  const store = transaction.objectStore('rounds')
  return Promise.all(
    rounds.map((round, index) => store.put(round, [id, last - rounds.length + index + 1])),
  )
}

/** Plays the inbox's moves onto a save, and drops any that another got in before. */
export async function catchUp(
  transaction: Transaction,
  id: string,
  wantsText: (stamp: string) => boolean,
): Promise<Reading<Found>> {
  const [records, rounds] = [transaction.objectStore('records'), transaction.objectStore('rounds')]
  const [before, [moves, clear]] = await Promise.all([
    records.get(id),
    inboxOf<Move>(transaction, id),
  ])
  let stored = before
  const standing = moves.filter(({ after, head, stamp }) => {
    const stands = after === stampOf(stored)
    if (stands) stored = following(stored, head, stamp)
    return stands
  })

  const found: Found = { stamp: stampOf(stored), stamps: stored?.stamps ?? [] }
  if (found.stamp !== null && wantsText(found.stamp)) {
    const history = standing.reduce(
      (kept, move) =>
        [...kept.slice(0, kept.length - move.changed), ...move.rounds].slice(-HISTORY_LIMIT),
      before ? await rounds.getAll(roundsUpTo(id)) : [],
    )
    found.text = String(stored?.text).replace(`[${HISTORY}]`, () => `[${history.join()}]`)
  }

  function tidy(): Promise<unknown> {
    const last = standing.at(-1)?.last
    if (!stored || last === undefined) return clear()
    return Promise.all([
      clear(),
      before ?? rounds.delete(roundsUpTo(id)),
      records.put(stored, id),
      ...standing.map((move) => putRounds(transaction, id, move)),
      last > HISTORY_LIMIT && rounds.delete(roundsUpTo(id, last - HISTORY_LIMIT)),
    ])
  }
  return [found, tidy]
}

/** A save as it stands, whole, with nothing left in its inbox. */
export async function wholeSave(transaction: Transaction, id: string): Promise<Found> {
  const [found, tidy] = await catchUp(transaction, id, () => true)
  await tidy?.()
  return found
}

/** Text that is no save stays in one piece, so that it can be handed back as it was. */
function partsOf(text: string): Pick<Move, 'head' | 'last' | 'rounds'> {
  try {
    const { history, ...rest } = JSON.parse(text) as Ledger
    const last = rest.totals.rounds
    if (Number.isSafeInteger(last))
      return { head: headOf(rest), last, rounds: history.map((round) => JSON.stringify(round)) }
  } catch {
    // Reading it will say what is wrong.
  }
  return { head: text, last: 0, rounds: [] }
}

/** Puts a whole save in place of what is stored, as its next write, and gives the stamp. Null removes it. */
export async function replaceSave(
  transaction: Transaction,
  id: string,
  text: string | null,
): Promise<string> {
  const [records, stamp] = [transaction.objectStore('records'), newStamp()]
  await transaction.objectStore('rounds').delete(roundsUpTo(id))
  if (text === null) await records.delete(id)
  else {
    const parts = partsOf(text)
    await records.put(following(await records.get(id), parts.head, stamp), id)
    await putRounds(transaction, id, parts)
  }
  return stamp
}

/** Keeps the bet field's text apart from the save, with the write that it follows. Typing is not a move. */
export function putTyped(
  transaction: Transaction,
  id: string,
  text: string,
  after: string | null,
): Promise<unknown> {
  const typed = { text: keptText(text), stamps: after === null ? [] : [after] }
  return transaction.objectStore('records').put(typed, `${id}:typed`)
}

/** What has been typed since a write, if anything. */
export async function typedAfter(
  transaction: Transaction,
  id: string,
  stamp: string | null,
): Promise<string | undefined> {
  const typed = await transaction.objectStore('records').get(`${id}:typed`)
  return (typed?.stamps?.[0] ?? null) === stamp ? typed?.text : undefined
}
