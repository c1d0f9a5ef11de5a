<!-- Says that a reload has cut the Inspector off, and offers to connect it again. -->
<script setup lang="ts">
import { ref } from 'vue'
import { useApp } from '../../../table/ui/use-app'
import NoticeBar from '../../../ui/NoticeBar.vue'

const app = useApp()
const isShown = ref(true)
const isBlocked = ref(false)

async function reconnect(): Promise<void> {
  const { openInspector } = await import('./inspector')
  isShown.value = isBlocked.value = !openInspector(app)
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
