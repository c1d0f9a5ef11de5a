import { keptText } from '../core/save-format'

/** The part of `localStorage` that saving uses. Any call may throw. */
export interface Store {
  getItem(key: string): string | null
  setItem(key: string, text: string): void
  removeItem(key: string): void
}

/** One game's keys in storage. Any method may throw, as storage does. */
export class SaveSlot {
  private readonly key: string

  /** `store` is a function because even naming `localStorage` can throw. */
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
    for (let text; (text = this.store().getItem(this.damagedKey(texts.length))) !== null;)
      texts.push(text)
    return texts
  }

  /** Moves the save out of the way as damaged, and returns a way to move it back. */
  setAside(): () => void {
    const [store, text, kept] = [this.store(), this.read() ?? '', this.readDamaged()]
    const aside = this.damagedKey(kept.length)
    // Each way, the room is freed first, in case storage is full.
    const moveBack = (): void => {
      store.removeItem(aside)
      store.setItem(this.key, text)
    }
    store.removeItem(this.key)
    try {
      if (!kept.includes(text)) store.setItem(aside, text)
    } catch (error) {
      moveBack()
      throw error
    }
    return moveBack
  }

  private damagedKey(index: number): string {
    return `${this.key}:damaged:${index + 1}`
  }
}
