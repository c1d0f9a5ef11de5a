import { createGlobalState, useClipboard, useEventListener } from '@vueuse/core'

/**
 * Gives a function that copies text, over plain http too. The page shares one, because each `useClipboard`
 * asks for two permissions, and Chromium never frees the answers.
 */
export const useCopy = createGlobalState((): ((text: string) => Promise<void>) => {
  const { copy, copyPending, text } = useClipboard({ legacy: true })

  // With no Clipboard API, VueUse selects the text in a field of its own, which a modal dialog makes inert.
  useEventListener('copy', (event) => {
    if (!copyPending.value) return
    event.clipboardData?.setData('text/plain', text.value)
    event.preventDefault()
  })

  return copy
})
