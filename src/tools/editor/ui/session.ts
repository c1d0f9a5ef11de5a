import type { Ref } from 'vue'
import type { Move } from '../../../explorer/explorable'

/** What the editors remember until the page is reloaded. */
export interface Session {
  /** The presses that the next edited game to open should make by itself. */
  runToPlay: Move[]
  /** CodeMirror's state, by game, as each editor was when it last closed. */
  editorsLeft: Map<string, { doc: string }>
  /** Each editor's text in this tab, the stored draft that its next edit replaces, and the chart last played from a link. */
  shown: Map<string, { text: Ref<string>; kept: Ref<string>; played?: string }>
}

/** Get it with `visit.once(sessionOf)`. */
export function sessionOf(): Session {
  return { runToPlay: [], editorsLeft: new Map(), shown: new Map() }
}
