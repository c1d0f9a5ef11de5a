<!-- Turns an address into a seat at a table, or into what is wrong with it. -->
<script setup lang="ts">
import { useRoute } from 'vue-router'
import type { TableListing } from '../../tables/table'
import LazyPart from '../common/LazyPart.vue'
import ProblemPage from './ProblemPage.vue'
import TablePage from './TablePage.vue'
import { useHouse } from './use-house'

defineProps<{ listing: TableListing }>()
const house = useHouse()
const route = useRoute()
</script>

<template>
  <LazyPart
    :key="route.fullPath"
    v-slot="{ part: seat }"
    name="This table"
    :load="() => house.seat(listing, route.query)"
  >
    <TablePage v-if="seat.ok" :listing :seat="seat.value" />
    <ProblemPage
      v-else
      title="This practice link has a mistake"
      :cause="seat.problem"
      :back="route.path"
    />
  </LazyPart>
</template>
