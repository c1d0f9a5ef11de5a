<!-- Turns the address into a page. -->
<script setup lang="ts">
import { listingOf } from '../games'
import { address } from '../ui/navigation'
import { onDemand } from '../ui/on-demand'
import ProblemPage from '../ui/ProblemPage.vue'
import TableRoute from './TableRoute.vue'

const DailyPage = onDemand('The daily ten', () => import('../tools/daily/ui/DailyPage.vue'))
const LabPage = onDemand('The lab', () => import('../tools/lab/ui/LabPage.vue'))
const LearnPage = onDemand('The course', () => import('../tools/learn/ui/LearnPage.vue'))
</script>

<template>
  <TableRoute v-if="listingOf(address.page)" :key="address.hash" />
  <DailyPage v-else-if="address.page === 'daily'" :key="`daily ${address.hash}`" />
  <LabPage v-else-if="address.page === 'lab'" />
  <LearnPage v-else-if="address.page === 'learn'" :key="`learn ${address.hash}`" />
  <ProblemPage v-else title="Page not found" cause="There is no page at this address." />
</template>
