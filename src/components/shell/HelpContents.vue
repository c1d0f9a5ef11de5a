<!-- A table's own help, with the switches for sound and shortcuts. -->
<script setup lang="ts">
import { preferences } from '../../browser/preferences'
import type { Guide } from '../../tables/table'
import '../../styles/data.css'
import CheckBox from '../common/CheckBox.vue'

defineProps<{ guide: Guide }>()
</script>

<template>
  <div class="help stack">
    <component :is="guide.help" />
    <p class="faint">It is all play money. Each table keeps its own, on this device.</p>
    <div class="row">
      <CheckBox v-model="preferences.sound">Sounds</CheckBox>
      <CheckBox v-model="preferences.shortcuts">Keyboard shortcuts</CheckBox>
    </div>
    <table class="data words">
      <caption>
        Shortcuts, which rest while you type in a field
      </caption>
      <tbody>
        <tr v-for="[key, action] in [...guide.shortcuts, ['?', 'This help']]" :key>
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
