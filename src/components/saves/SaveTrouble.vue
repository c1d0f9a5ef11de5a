<!-- Says why moves are not being saved, and what the player can do about it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { download } from '../../browser/hand-over'
import type { SavedGame } from '../../browser/saved-game'

const { id, game } = defineProps<{ id: string; game: SavedGame }>()
const trouble = computed(() => game.trouble.value)

const CAUSES = {
  blocked: 'The browser is blocking storage. You can play on, and export your game under Saves.',
  full: 'The browser’s storage is full. You can play on, and export your game under Saves.',
  newer:
    'Your saved game is from a newer version of Statehouse, so it is left as it is. You can play on; update to open it.',
  damaged:
    'Your saved game is damaged, and has been kept. Starting afresh sets it aside under Saves.',
}
</script>

<template>
  <div v-if="trouble" class="panel">
    <p role="alert">
      {{ CAUSES[trouble.kind] }}
      <small v-if="trouble.kind === 'damaged'" class="faint">Cause: {{ trouble.cause }}.</small>
    </p>
    <div v-if="trouble.kind === 'damaged'" class="row">
      <button class="button" @click="download(`statehouse-${id}-damaged.json`, trouble.text)">
        Download damaged save
      </button>
      <button class="button primary" @click="game.startAfresh()">Start afresh</button>
    </div>
  </div>
</template>

<style scoped>
.panel {
  border-radius: 0;
}

small {
  display: block;
  overflow-wrap: anywhere;
}
</style>
