<!-- The two things that a player can do about a damaged save. -->
<script setup lang="ts">
import { startAfresh } from '../../browser/damaged-saves'
import { download } from '../../browser/hand-over'
import type { SavedGame } from '../../browser/saved-game'

const { game } = defineProps<{ game: SavedGame; text: string }>()
const emit = defineEmits<{ done: [] }>()

function press(): void {
  startAfresh(game)
  emit('done')
}
</script>

<template>
  <button
    aria-label="Download damaged save"
    @click="download(`${game.shelf.key.replace(':', '-')}-damaged.json`, text)"
  >
    Download
  </button>
  <button @click="press">Start afresh</button>
</template>
