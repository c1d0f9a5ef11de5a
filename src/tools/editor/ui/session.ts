import { ref, type Ref } from 'vue'
import type { AnyStateMachine } from 'xstate'
import type { Diagrams } from '../../statechart/diagram'
import type { Review } from '../review'
import type { Press } from '../search'

/** Where an edited chart came from, and the way to draw it. */
export interface Edit {
  text: string
  review: Review
  /** Why the last event was turned down, if an action could not run. */
  problem: Ref<string>
  layOut(): Promise<Diagrams>
}

/** Each edited chart's edit. A standard chart has none. */
export const EDITS = new WeakMap<AnyStateMachine, Edit>()

/** Whether the editor is open. It stays open when Play changes the address. */
export const isEditing = ref(false)

/** The presses that the next edited game to open should make by itself. */
export const runToPlay: Press[] = []

/** CodeMirror's state, by game, as each editor was when it last closed. */
export const editorsLeft = new Map<string, { doc: string }>()
