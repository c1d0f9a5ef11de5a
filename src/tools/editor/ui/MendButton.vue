<!-- Takes the chart of a link that cannot be played into the editor, where its fault can be mended. -->
<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { goTo } from '../../../ui/navigation'
import { openPanels } from '../../../ui/open-panels'
import { useVisit } from '../../../ui/visit'
import { unpackChart } from './chart-link'
import { sessionOf } from './session'

const { id, parameter } = defineProps<{ id: string; parameter: string }>()
const { shown } = useVisit().once(sessionOf)
const chart = shallowRef<string>()
void unpackChart(parameter).then((read) => (chart.value = read.ok ? read.value : undefined))

function mend(text: string): void {
  shown.set(id, { text: ref(text), kept: ref(text) })
  Object.assign(openPanels, { chart: true, editor: true, isNew: true })
  goTo(`#/${id}`)
}
</script>

<template>
  <button v-if="chart" class="button" @click="mend(chart)">Open its chart in the editor</button>
</template>
