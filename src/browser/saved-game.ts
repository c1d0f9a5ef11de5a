import { shallowRef } from 'vue'
import type { EventObject } from 'xstate'
import { readSave, writeSave, type Save, type SaveFault, type Standing } from '../saves/save'
import type { Table } from '../tables/table'
import { randomGenerator } from './entropy'
import type { Shelf } from './shelf'
import { TableHost } from './table-host'

/** Why moves are not being saved. A fault carries the text that could not be opened. */
export type Trouble = { kind: 'blocked' | 'full' } | (SaveFault & { text: string })

/** What has happened to the game, other than by this tab's own presses. */
export type News = 'resumed' | 'followed' | 'dropped' | 'overtaken' | 'imported'

function isTyping(event: EventObject): event is { type: 'bet.edit'; text: string } {
  return event.type === 'bet.edit'
}

/** A refusal changes only the message, which is not saved. */
function isMove(before: Standing, after: Standing): boolean {
  const was = before.context as Record<string, unknown>
  const changed = Object.entries(after.context as object).filter(([key, now]) => now !== was[key])
  return before.value !== after.value || changed.some(([key]) => key !== 'message')
}

/**
 * A table that saves after every move and follows other tabs.
 *
 * Each write is a whole, consistent game, and every tab takes up whatever was written last. So even
 * two presses in the same instant need no lock: one stands, and the other tab says its own was dropped.
 */
export class SavedGame extends TableHost {
  /** Null while moves are being saved. */
  readonly trouble = shallowRef<Trouble | null>(null)
  /** Cleared by the next move. */
  readonly news = shallowRef<News | null>(null)
  private revision = 0
  private hasUnsavedMoves = false
  /** The stored text as this tab last read or wrote it. */
  private known: string | null = null

  /** Resumes the stored game, if there is one that opens. */
  constructor(
    table: Table,
    /** Where the game is stored. */
    readonly shelf: Shelf,
  ) {
    super(table, { input: { generator: randomGenerator() } }, 'table opened')
    this.catchUp('resumed')
    // The fresh actor that the save replaced was never on show.
    this.timeline.value = this.timeline.value
      .slice(-1)
      .map((step) => ({ ...step, before: undefined }))
    this.attempt(() => {
      const text = this.shelf.readTyped()
      if (text !== null && !this.trouble.value)
        super.send({ type: 'bet.edit', text } as EventObject)
    }, 'blocked')
  }

  /** The game as it stands in this tab, saved or not. */
  get save(): Save {
    return { revision: this.revision, standing: this.standing, ledger: this.ledger.value }
  }

  /** Sends a press and saves its move, unless another tab moved first. */
  override send(event: EventObject): void {
    if (isTyping(event)) {
      this.catchUp('followed')
      super.send(event)
      if (!this.trouble.value) this.attempt(() => this.shelf.writeTyped(event.text), 'full')
      return
    }
    if (this.catchUp('dropped')) return
    const before = this.standing
    super.send(event)
    if (!isMove(before, this.standing)) return
    this.news.value = null
    this.commit()
  }

  /** Takes up the stored game if another tab has changed it, and says whether it did. */
  catchUp(news: News): boolean {
    let text = this.known
    this.attempt(() => (text = this.shelf.read()), 'blocked')
    if (text === this.known) return false
    this.known = text
    this.trouble.value = null
    if (text === null) {
      // Storage was cleared, and the game in hand is all that is left. The next move saves it,
      // unless moves are already waiting.
      if (this.hasUnsavedMoves) this.commit()
      return false
    }
    const save = readSave(this.table.format, text)
    if (!save.ok) {
      this.trouble.value = { ...save.problem, text }
      return false
    }
    const overwritten = news === 'followed' && save.value.revision === this.revision
    this.revision = save.value.revision
    this.replace(
      save.value,
      news === 'followed' || news === 'dropped' ? 'another tab moved' : `game ${news}`,
    )
    const isOvertaken = this.hasUnsavedMoves && news !== 'imported'
    this.news.value = isOvertaken ? 'overtaken' : overwritten ? 'dropped' : news
    this.hasUnsavedMoves = false
    return true
  }

  /** Writes the game in hand as the next revision, unless that would replace an unopened save. */
  commit(): void {
    this.revision += 1
    this.hasUnsavedMoves = true
    const kind = this.trouble.value?.kind
    if (kind === 'damaged' || kind === 'newer') return
    const text = writeSave(this.table.format, this.save)
    this.attempt(() => {
      this.shelf.write(text)
      this.known = text
      this.trouble.value = null
      this.hasUnsavedMoves = false
    }, 'full')
  }

  private attempt(action: () => void, kind: 'blocked' | 'full'): void {
    try {
      action()
    } catch {
      this.trouble.value ??= { kind }
    }
  }
}
