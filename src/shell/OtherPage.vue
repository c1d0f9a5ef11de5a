<!-- Any page but a table: the daily ten, the lab, or what is wrong with the address. -->
<script setup lang="ts">
import LazyPart from '../ui/LazyPart.vue'
import { address } from '../ui/navigation'
import ProblemPage from '../ui/ProblemPage.vue'

const loadLab = (): Promise<typeof import('../tools/lab/ui/LabPage.vue')> =>
  import('../tools/lab/ui/LabPage.vue')
const loadDaily = (): Promise<typeof import('../tools/daily/ui/DailyPage.vue')> =>
  import('../tools/daily/ui/DailyPage.vue')
</script>

<template>
  <LazyPart v-if="address.page === 'lab'" v-slot="{ part }" name="The lab" :load="loadLab">
    <component :is="part.default" />
  </LazyPart>
  <LazyPart
    v-else-if="address.page === 'daily'"
    v-slot="{ part }"
    name="The daily ten"
    :load="loadDaily"
  >
    <component :is="part.default" :key="address.hash" />
  </LazyPart>
  <ProblemPage v-else title="Page not found" cause="There is no page at this address." />
</template>
