import { FEED_ENDED } from './feed-ended'

const VIEWER = new URL(
  String(import.meta.env.VITE_INSPECTOR_URL ?? 'https://stately.ai/inspect'),
  location.href,
)

/** The Inspector's window. */
export interface Viewer {
  /** False means that the popup was blocked. */
  open(): boolean
  isListening(): boolean
  send(message: object): void
}

/**
 * Speaks Stately's handshake, and calls `onConnect` at each one. The library's own adapter posts to
 * any origin, so whatever page the popup was later taken to would get the feed.
 */
export function createViewer(onConnect: () => void): Viewer {
  let popup: Window | null = null
  let hasAnswered = false
  const isListening = (): boolean => hasAnswered && popup?.closed === false
  const send = (message: object): void => {
    if (isListening()) popup?.postMessage(message, VIEWER.origin)
  }

  addEventListener(
    'message',
    ({ source, origin, data }: MessageEvent<{ type?: string } | null>) => {
      if (source !== popup || origin !== VIEWER.origin || data?.type !== '@statelyai.connected')
        return
      hasAnswered = true
      onConnect()
    },
  )
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted || popup?.closed !== false) return
    send({ type: '@statelyai.disconnected' })
    sessionStorage.setItem(FEED_ENDED, 'yes')
  })

  function open(): boolean {
    hasAnswered = false
    popup = window.open(VIEWER, 'xstateinspector')
    return popup !== null
  }
  return { open, isListening, send }
}
