import { keptText } from '../saves/fields'

/** The part of `localStorage` that saving uses. Any call may throw. */
export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

/** One table's keys in storage. */
export class Shelf {
  /** Where the save is kept. */
  readonly key: string

  /** Touches no storage yet. */
  constructor(
    id: string,
    /** Reaches storage, and may throw. */
    readonly store: () => Store,
  ) {
    this.key = `statehouse:${id}`
  }

  /** The save's text, or null if there is none. */
  read(): string | null {
    return this.store().getItem(this.key)
  }

  /** Replaces the save in one write; null removes it. Text typed before it is then out of date. */
  write(text: string | null): void {
    if (text === null) this.store().removeItem(this.key)
    else this.store().setItem(this.key, text)
    this.store().removeItem(`${this.key}:typed`)
  }

  /** What was typed in the bet field since the last move. */
  readTyped(): string | null {
    return this.store().getItem(`${this.key}:typed`)
  }

  /** Keeps typing apart from the save, so that it can never overwrite another tab's move. */
  writeTyped(text: string): void {
    this.store().setItem(`${this.key}:typed`, keptText(text))
  }
}
