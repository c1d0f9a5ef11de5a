import { keptText } from '../saves/fields'

/** The part of `localStorage` that saving uses. Any call may throw. */
export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

/** One table's keys in storage. Reaching the store may itself throw, so it is reached lazily. */
export class Shelf {
  /** Where the save is kept. */
  readonly key: string

  /** Touches no storage yet. */
  constructor(
    id: string,
    private readonly store: () => Store,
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

  /** Every damaged save that has been set aside, oldest first. */
  readDamaged(): string[] {
    const texts: string[] = []
    for (;;) {
      const text = this.store().getItem(`${this.key}:damaged:${texts.length + 1}`)
      if (text === null) return texts
      texts.push(text)
    }
  }

  /** Moves a damaged save out of the way. It frees the room first, in case storage is full. */
  setAside(text: string): void {
    const kept = this.readDamaged()
    this.store().removeItem(this.key)
    try {
      if (!kept.includes(text)) this.store().setItem(`${this.key}:damaged:${kept.length + 1}`, text)
    } catch (error) {
      this.store().setItem(this.key, text)
      throw error
    }
  }
}
