import { onUnmounted, ref, type Ref } from 'vue'
import { today } from './dates'

/** The player's date, which moves on at midnight, or when a tab that slept through it wakes. */
export function useToday(): Readonly<Ref<string>> {
  const date = ref(today())
  const look = (): void => void (date.value = today())
  const timer = setInterval(look, 60_000)
  document.addEventListener('visibilitychange', look)
  onUnmounted(() => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', look)
  })
  return date
}
