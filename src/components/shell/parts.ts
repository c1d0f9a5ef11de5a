import type { Component } from 'vue'

function part(load: () => Promise<{ default: Component }>): () => Promise<Component> {
  return async () => (await load()).default
}

/** The diagram, the timeline and Stately's tools. */
export const loadStatechart = part(() => import('../statechart/StatechartPanel.vue'))

/** Past rounds, totals and the money chart. */
export const loadHistory = part(() => import('../history/HistoryPanel.vue'))

/** How to play, shortcuts and sound. */
export const loadHelp = part(() => import('./HelpContents.vue'))

/** Export and import. */
export const loadBackups = part(() => import('../saves/BackupContents.vue'))

/** The buttons for a damaged save. */
export const loadDamagedSave = part(() => import('../saves/DamagedSave.vue'))

/** Loads a component and what it needs, side by side. */
export function loadWith<Needs>(
  component: () => Promise<Component>,
  needs: () => Promise<Needs>,
): () => Promise<[Component, Needs]> {
  return () => Promise.all([component(), needs()])
}

/** The simulator, the exact figures and the hand explorer. */
export const loadLab = part(() => import('../lab/LabPage.vue'))

/** The offer of a new build. */
export const loadUpdatePrompt = part(() => import('./UpdatePrompt.vue'))
