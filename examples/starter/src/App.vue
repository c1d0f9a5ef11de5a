<!-- The menu, and the game that the address names. -->
<script setup lang="ts">
import { ref } from 'vue'
import CardTable from './CardTable.vue'
import CrapsTable from './CrapsTable.vue'

const hash = ref(location.hash)
addEventListener('hashchange', () => (hash.value = location.hash))
const hasLeft = ref(false)
</script>

<template>
  <main v-if="hasLeft"><h1>Thanks for playing</h1></main>
  <template v-else>
    <header class="row">
      <div role="menubar">
        <button role="menuitem" aria-haspopup="menu" popovertarget="control">Control</button>
        <div id="control" role="menu" aria-label="Control" popover>
          <button role="menuitem" autofocus @click="hasLeft = true">Exit</button>
        </div>
      </div>
      <a href="#/cards">Cards</a>
      <a href="#/craps">Craps</a>
    </header>
    <component :is="hash.startsWith('#/craps') ? CrapsTable : CardTable" :key="hash" />
  </template>
</template>
