<!-- Says why each control is on or off, in the machine's own descriptions. -->
<script setup lang="ts">
import type { Availability } from '../availability'

defineProps<{ state: string; controls: readonly { label: string; availability: Availability }[] }>()
</script>

<template>
  <div class="stack">
    <h3>Why is this button off?</h3>
    <div class="scrolls" role="group" aria-label="Buttons and their reasons" tabindex="0">
      <table class="data words">
        <caption>
          In
          {{
            state
          }}
        </caption>
        <tbody>
          <tr v-for="{ label, availability } in controls" :key="label">
            <th scope="row">{{ label }}</th>
            <td v-if="availability.status === 'blocked'">
              <p v-for="{ guard, description } in availability.guards" :key="guard ?? ''">
                <span class="bad"
                  >blocked by <code>{{ guard }}</code></span
                >: {{ description }}
              </p>
            </td>
            <td v-else-if="availability.status === 'possible'" class="good">possible</td>
            <td v-else class="faint">not in this state</td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.scrolls {
  height: 20rem;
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
