<!-- Says that a reload has cut the Inspector off, and offers to connect it again. -->
<script setup lang="ts">
import { ref } from 'vue'
import { useVisit } from '../../../ui/visit'
import NoticeBar from '../../../ui/NoticeBar.vue'
import { openInspector } from './inspector'

const visit = useVisit()
const isShown = ref(true)
const isBlocked = ref(false)

function reconnect(): void {
  isShown.value = isBlocked.value = !openInspector(visit)
}
</script>

<template>
  <NoticeBar v-if="isShown">
    <span>The page was reloaded, which ended the feed to the Stately Inspector.</span>
    <span v-if="isBlocked">
      The browser blocked the popup. Allow popups for this page, and try again.</span
    >
    <template #buttons>
      <button class="button primary" @click="reconnect">Reconnect</button>
      <button class="button" @click="isShown = false">Dismiss</button>
    </template>
  </NoticeBar>
</template>
