// A table's save in the database: its head in `records`, its history in `rounds`, and its latest moves in `inbox`.
import { HISTORY_LIMIT, type Ledger } from '../../core/ledger'
import { keptText, type SaveFormat } from '../../core/save-format'
import { dataOf, type Save } from '../save'
import type { Version } from '../storage-events'
import type { Stored } from './connection'
import { clearInbox, roundsUpTo, type Contents, type StoredSummary, type Write } from './contents'
import { randomName } from './database'

/** All that one write changes. It stands only if the write that it comes `after` is still the latest. */
export interface SaveChange {
  after: string | null
  stamp: string
  head: string
  attachment?: string | null
  /** The number of the game's latest round. */
  last: number
  /** The rounds that end with that one, as JSON. */
  rounds: string[]
  /** How many of them are stored already, and have changed. */
  changed: number
}

/** Enough for a tab to find its own write behind any that followed in the same instant. */
const STAMPS_KEPT = 20

/** Marks the place of the history in a head. JSON never holds this character unescaped. */
const HISTORY = '\u0000'

/** The stamp of a save's latest write, or null if there is no save. */
export function stampOf(stored: Stored | undefined): string | null {
  return stored ? (stored.stamps?.at(-1) ?? '') : null
}

function following(
  before: Stored | undefined,
  { head, stamp, attachment }: Pick<SaveChange, 'head' | 'stamp' | 'attachment'>,
): Stored {
  return { text: head, stamps: [...(before?.stamps ?? []), stamp].slice(-STAMPS_KEPT), attachment }
}

const headOf = (save: object): string =>
  `${JSON.stringify(save).slice(0, -1)},"history":[${HISTORY}]}`

/** The move that takes a stored version to a save. */
export function moveFrom(
  { before, stamp, save }: { before: Version; stamp: string; save: Save },
  format: SaveFormat,
): SaveChange {
  const { totals, history } = save.ledger
  const added = Math.min(totals.rounds - before.ledger.totals.rounds, history.length)
  // A reset marks the round before it, and no round is changed in any other way.
  const earlier = history[history.length - added - 1]
  const changed = Number(earlier !== undefined && earlier !== before.ledger.history.at(-1))
  return {
    after: before.stamp,
    stamp,
    head: headOf(dataOf(format, save)),
    attachment: save.attachment,
    last: totals.rounds,
    rounds: history.slice(history.length - added - changed).map((round) => JSON.stringify(round)),
    changed,
  }
}

function putRounds(id: string, { last, rounds }: Pick<SaveChange, 'last' | 'rounds'>): Write[] {
  return rounds.map((value, index) => ({
    store: 'rounds',
    key: [id, last - rounds.length + index + 1],
    value,
  }))
}

/** A save's head once the inbox's moves are applied, and the moves that stood because no other got in before. */
export function applyInbox({ stored, posts }: StoredSummary): {
  head?: Stored
  moves: SaveChange[]
} {
  let head = stored
  const moves = posts
    .map(({ change }) => change as SaveChange)
    .filter((move) => {
      const stands = move.after === stampOf(head)
      if (stands) head = following(head, move)
      return stands
    })
  return { head, moves }
}

/** The whole text of a save, with the inbox's moves applied. Undefined if there is no save. */
export function textOf(contents: Contents): string | undefined {
  const { head, moves } = applyInbox(contents)
  const history = moves.reduce(
    (kept, move) =>
      [...kept.slice(0, kept.length - move.changed), ...move.rounds].slice(-HISTORY_LIMIT),
    contents.stored ? contents.rounds : [],
  )
  return head && String(head.text).replace(`[${HISTORY}]`, () => `[${history.join()}]`)
}

/** The writes that move the inbox's moves into the save. They change nothing that a reader would find. */
export function tidySave(outline: StoredSummary): Write[] {
  const { id, stored } = outline
  const { head, moves } = applyInbox(outline)
  const last = moves.at(-1)?.last
  if (!head || last === undefined) return clearInbox(outline)
  const dropRounds = (upTo?: number): Write => ({ store: 'rounds', key: roundsUpTo(id, upTo) })
  return [
    ...clearInbox(outline),
    ...(stored ? [] : [dropRounds()]),
    { store: 'records', key: id, value: head },
    ...moves.flatMap((move) => putRounds(id, move)),
    ...(last > HISTORY_LIMIT ? [dropRounds(last - HISTORY_LIMIT)] : []),
  ]
}

/** Text that is no save stays in one piece, so that it can be handed back as it was. */
function partsOf(text: string): Pick<SaveChange, 'head' | 'last' | 'rounds'> {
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

/** The writes that remove a save, with its history and its waiting moves. */
export function removeSave(outline: StoredSummary): Write[] {
  const { id } = outline
  return [
    ...clearInbox(outline),
    { store: 'rounds', key: roundsUpTo(id) },
    { store: 'records', key: id },
  ]
}

/** The writes that put a whole save in place of what is stored, as its next write, with nothing attached. */
export function replaceSave(outline: StoredSummary, text: string, stamp = randomName()): Write[] {
  const parts = partsOf(text)
  const value = following(applyInbox(outline).head, { ...parts, stamp, attachment: null })
  return [
    ...removeSave(outline),
    { store: 'records', key: outline.id, value },
    ...putRounds(outline.id, parts),
  ]
}

/** The write that keeps the bet field's text apart from the save, with the stamp that it follows. */
export function keepTyped(id: string, text: string, after: string | null): Write {
  const value = { text: keptText(text), stamps: after === null ? [] : [after] }
  return { store: 'records', key: `${id}:typed`, value }
}

/** What has been typed since the write with this stamp, if anything. */
export function typedAfter({ typed }: Contents, stamp: string | null): string | undefined {
  return (typed?.stamps?.[0] ?? null) === stamp ? typed?.text : undefined
}
