<!-- Lays the header's links and tools out for a thumb, with the switch for sound. -->
<script setup lang="ts">
import CheckBox from '../ui/CheckBox.vue'
import { closeDialog, openPanels } from '../ui/open-panels'
import { preferences } from '../ui/preferences'
</script>

<template>
  <div class="sheet stack" @click="openPanels.dialog === 'more' && closeDialog()"><slot /></div>
  <CheckBox v-model="preferences.sound" label="Sounds" />
</template>

<style scoped>
.sheet > :deep(*) {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.sheet :deep(:is(a, button)) {
  display: grid;
  flex: 1 1 8rem;
  place-content: center;
  min-height: var(--target);
  padding: 0 0.25rem;
  border: 1px solid var(--line);
  border-radius: 10px;
  font-weight: 600;
  text-align: center;
  text-decoration: none;
}

.sheet :deep(nav a) {
  flex-basis: 5.5rem;
  min-height: 3.25rem;
  background: var(--felt);
  color: var(--chalk);
}

.sheet :deep(:is(nav [aria-current], [aria-expanded='true'])) {
  background: var(--gold);
  color: var(--on-gold);
}
</style>
