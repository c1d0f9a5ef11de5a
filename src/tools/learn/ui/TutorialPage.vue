<!-- The repository's tutorial, which takes the charts into an app of one's own. -->
<script setup lang="ts">
import ProseText from './ProseText.vue'
import { tutorial } from './tutorial.build'
</script>

<template>
  <article class="panel">
    <a href="#/learn">All lessons</a>
    <h1>Take it home</h1>
    <p class="faint">
      This is <code>docs/tutorial.md</code>. You will need a clone of Statehouse’s repository, which
      also has the other pages and files that it names.
    </p>
    <ProseText :blocks="tutorial" />
  </article>
</template>

<style scoped>
.panel {
  width: min(46rem, 100% - 0.75rem);
  margin: 0.75rem auto;
  font-size: 1rem;
}
</style>
