/** A `localStorage` in memory. Set `room` to make it fill up. `copies` stands for IndexedDB. */
export function memoryStore(entries = {}) {
  const items = new Map(Object.entries(entries))
  return {
    items,
    copies: new Map(),
    room: Infinity,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      const others = [...items].filter(([name]) => name !== key)
      if (others.reduce((size, [, value]) => size + value.length, text.length) > this.room) {
        throw new DOMException('Full', 'QuotaExceededError')
      }
      items.set(key, text)
    },
  }
}
