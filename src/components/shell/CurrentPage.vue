<!-- Turns the address into a seat at a table, the lab, or what is wrong with it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { address } from '../../browser/address'
import { LAB, type Seat } from '../../browser/house'
import type { Result } from '../../rules/result'
import type { TableListing } from '../../tables/table'
import LazyPart from '../common/LazyPart.vue'
import { loadLab } from './parts'
import ProblemPage from './ProblemPage.vue'
import TablePage from './TablePage.vue'
import { useHouse } from './use-house'

const house = useHouse()
const listing = computed(() => house.tables.find(({ id }) => id === address.value.page))

function seatAt(table: TableListing): () => Promise<Result<Seat>> {
  return () => house.seat(table, address.value.query)
}
</script>

<template>
  <LazyPart
    v-if="listing"
    :key="address.hash"
    v-slot="{ part: seat }"
    name="This table"
    :load="seatAt(listing)"
  >
    <TablePage v-if="seat.ok" :listing :seat="seat.value" />
    <ProblemPage
      v-else
      title="This practice link has a mistake"
      :cause="seat.problem"
      :back="listing.id"
    />
  </LazyPart>
  <LazyPart v-else-if="address.page === LAB.id" v-slot="{ part }" name="The lab" :load="loadLab">
    <component :is="part" />
  </LazyPart>
  <ProblemPage v-else title="Page not found" cause="There is no page at this address." />
</template>
