<!-- The two things that a player can do about a damaged save. -->
<script setup lang="ts">
import { download } from '../../browser/hand-over'
import type { SavedGame } from '../../browser/saved-game'

const { game } = defineProps<{ game: SavedGame; text: string }>()
const emit = defineEmits<{ done: [] }>()

function startAfresh(): void {
  game.startAfresh()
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
  <button @click="startAfresh">Start afresh</button>
</template>
