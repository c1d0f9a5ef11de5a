import { computed, type WritableComputedRef } from 'vue'

/** A `v-model` for a bet field: it reads the game's text, and writing to it sends `bet.edit`. */
export function useBetText(
  get: () => string,
  send: (event: { type: 'bet.edit'; text: string }) => void,
): WritableComputedRef<string> {
  return computed({ get, set: (text) => send({ type: 'bet.edit', text }) })
}
