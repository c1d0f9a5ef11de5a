<!-- Notices that float under the header, and so move nothing when they come or go. -->
<script setup lang="ts">
import FeedNotice from '../statechart/ui/FeedNotice.vue'
import { takeUpdate } from './offline'
import UpdatePrompt from './UpdatePrompt.vue'

defineProps<{ wasInspected: boolean }>()
</script>

<template>
  <div class="stack">
    <UpdatePrompt v-if="takeUpdate" @take="takeUpdate" />
    <FeedNotice v-if="wasInspected" />
  </div>
</template>

<style scoped>
.stack {
  position: fixed;
  z-index: 4;
  top: 3rem;
  right: 0.5rem;
  width: min(22rem, 100% - 1rem);
  filter: drop-shadow(0 8px 12px #0008);
}
</style>
