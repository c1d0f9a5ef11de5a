<!-- Says why each control is on or off, by the guard or the state that decides it. -->
<script setup lang="ts">
import type { Availability } from '../availability'

defineProps<{
  caption: string
  controls: readonly { label: string; whyBlocked?: string; availability: Availability }[]
}>()
</script>

<template>
  <div class="stack">
    <h3>Why is this button off?</h3>
    <div class="scrolls" role="group" aria-label="Buttons and their reasons" tabindex="0">
      <table class="data words">
        <caption>
          {{
            caption
          }}
        </caption>
        <tbody>
          <tr v-for="{ label, whyBlocked, availability } in controls" :key="label">
            <th scope="row">{{ label }}</th>
            <td v-if="availability.status === 'possible'" class="good">possible</td>
            <td v-else-if="availability.status === 'blocked'">
              <span class="bad"
                >blocked by <code>{{ availability.guard }}</code></span
              >: <span>{{ whyBlocked }}</span>
            </td>
            <td v-else>
              <span class="faint">not in this state</span>
              <span v-if="availability.state.description">{{
                `: ${availability.state.description}`
              }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.scrolls {
  height: 17rem;
  contain: strict;
}

table {
  table-layout: fixed;
}

th {
  width: 45%;
  vertical-align: top;
}
</style>
