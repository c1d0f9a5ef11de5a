<!-- A table's own help, with the switches for sound and shortcuts. -->
<script setup lang="ts">
import { preferences } from '../../ui/preferences'
import type { Control } from '../../core/controls'
import '../../ui/data.css'
import CheckBox from '../../ui/CheckBox.vue'

const { controls } = defineProps<{ controls: readonly Pick<Control, 'key' | 'hint' | 'label'>[] }>()

const shortcuts = [
  ...controls.flatMap(({ key, hint, label }) => (key ? [[key.toUpperCase(), hint ?? label]] : [])),
  ['?', 'This help'],
]
</script>

<template>
  <div class="help stack">
    <slot />
    <p class="faint">It is all play money. Each table keeps its own, on this device.</p>
    <div class="row">
      <CheckBox v-model="preferences.sound" label="Sounds" />
      <CheckBox v-model="preferences.shortcuts" label="Keyboard shortcuts" />
    </div>
    <table class="data words">
      <caption>
        Shortcuts, which rest in a field that you have chosen
      </caption>
      <tbody>
        <tr v-for="[key, action] in shortcuts" :key>
          <th scope="row">
            <kbd>{{ key }}</kbd>
          </th>
          <td>{{ action }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.help :deep(:is(ol, ul)) {
  display: grid;
  gap: 0.25rem;
  padding-left: 1.25rem;
}

.row {
  column-gap: 1.5rem;
}
</style>
