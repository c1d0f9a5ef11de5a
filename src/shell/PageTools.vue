<!-- Links to every page, and the tools of the page on show. A wide header holds them, or else its sheet. -->
<script setup lang="ts">
import { address } from '../ui/navigation'
import { openPanels, togglePanel } from '../ui/open-panels'
import { PAGES } from './pages'

defineProps<{ isTable: boolean; isPlayed: boolean }>()
</script>

<template>
  <nav aria-label="Pages">
    <a
      v-for="{ id, name } in PAGES"
      :key="id"
      :href="`#/${id}`"
      :aria-current="id === address.page ? 'page' : undefined"
      >{{ name }}</a
    >
  </nav>
  <div v-if="isPlayed || address.page === 'learn'">
    <button v-if="isPlayed" data-key="?" @click="openPanels.dialog = 'help'">How to play</button>
    <template v-if="isTable">
      <button @click="openPanels.dialog = 'setup'">Set up a game</button>
      <button
        v-if="address.page === 'casino-craps'"
        :aria-expanded="openPanels.strategy"
        @click="togglePanel('strategy')"
      >
        Strategy
      </button>
      <button :aria-expanded="openPanels.history" @click="togglePanel('history')">History</button>
    </template>
    <button @click="openPanels.dialog = 'saves'">Saves</button>
  </div>
</template>
