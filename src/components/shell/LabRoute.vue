<!-- Loads the lab when its address is first opened. -->
<script setup lang="ts">
import LazyPart from '../common/LazyPart.vue'
import { loadLab } from './parts'
</script>

<template>
  <LazyPart v-slot="{ part }" name="The lab" :load="loadLab"><component :is="part" /></LazyPart>
</template>
