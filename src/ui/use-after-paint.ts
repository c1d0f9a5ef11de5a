import { shallowRef, watch, type ShallowRef } from 'vue'

/** Follows a value one painted frame behind, so that a heavy panel never delays the table's answer. */
export function useAfterPaint<Value>(source: () => Value): Readonly<ShallowRef<Value>> {
  const follower = shallowRef(source())
  let isWaiting = false
  watch(source, () => {
    if (isWaiting) return
    isWaiting = true
    requestAnimationFrame(() =>
      setTimeout(() => {
        isWaiting = false
        follower.value = source()
      }),
    )
  })
  return follower
}
