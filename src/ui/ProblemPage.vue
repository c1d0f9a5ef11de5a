<!-- Stands in for a page whose address is wrong. -->
<script setup lang="ts">
const { back = '' } = defineProps<{
  title: string
  cause: string
  /** The page to go back to, if not the default one. */
  back?: string
}>()
</script>

<template>
  <section class="panel">
    <h1>{{ title }}</h1>
    <p role="alert">{{ cause }}</p>
    <div class="row"><a class="button primary" :href="`#/${back}`">Back to my game</a><slot /></div>
  </section>
</template>

<style scoped>
.panel {
  justify-items: start;
  width: min(32rem, 100% - 1.5rem);
  margin: 12vh auto 1rem;
  padding: 1.5rem;
  font-size: 1rem;
  overflow-wrap: anywhere;
}
</style>
