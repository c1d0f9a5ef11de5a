<!-- The two things that a player can do about a damaged save. -->
<script setup lang="ts">
import { ref } from 'vue'
import { startAfresh } from '../../browser/damaged-saves'
import { download } from '../../browser/hand-over'
import type { SavedGame } from '../../browser/saved-game'
import ModalDialog from '../common/ModalDialog.vue'

const { game } = defineProps<{ game: SavedGame; text: string }>()
const emit = defineEmits<{ done: [] }>()
const isStuck = ref(false)

function press(): void {
  isStuck.value = !startAfresh(game)
  if (!isStuck.value) emit('done')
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
  <ModalDialog v-if="isStuck" title="Storage is full" closable @close="isStuck = false"
    ><p>
      There is no room to set the damaged save aside, so it is left where it is. Download it, then
      clear this site’s data in your browser, after exporting your other games under Saves.
    </p></ModalDialog
  >
</template>
