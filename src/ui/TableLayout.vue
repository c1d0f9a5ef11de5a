<!-- A table that fills the window's height, with its panels below it or, where there is room, beside it. -->
<script setup lang="ts">
defineProps<{ isWide?: boolean; hasPanels: boolean }>()
</script>

<template>
  <div class="page" :class="{ wide: isWide, split: hasPanels }">
    <div class="table"><slot /></div>
    <div v-if="hasPanels" class="panels"><slot name="panels" /></div>
  </div>
</template>

<style scoped>
.page {
  /* What is left under the header. `--below` lets advice peep in. */
  --strip: 28px;
  --left: calc(100dvh - 44px - var(--notices, 0px) - var(--strip) - var(--banner, 0px));
  --table-height: clamp(420px - var(--banner, 0px), var(--left) - var(--below, 0px), 44rem);

  display: grid;
  grid-template-columns: minmax(0, 40rem);
  justify-content: center;
}

.wide {
  grid-template-columns: minmax(0, 66rem);
}

.table {
  container: table / inline-size;
  /* Above the panels, which would otherwise cover its fixed Back to live. */
  position: relative;
  z-index: 1;
  background: var(--rail);
}

.panels {
  padding: 0.375rem;
}

.panels > :deep(*) {
  margin-bottom: 0.75rem;
}

@media (max-height: 480px) and (min-width: 560px) {
  .page {
    --table-height: var(--left);

    grid-template-columns: minmax(0, 60rem);
  }
}

@media (min-width: 700px) and (min-height: 481px) {
  .page {
    --table-height: clamp(420px, var(--left) - 44px, 44rem);

    align-items: start;
    gap: 1rem;
    padding: 12px;
  }

  .table {
    border: 10px solid var(--rail);
    border-radius: 24px;
    outline: 1px solid #ffffff1f;
    overflow: clip;
  }

  .panels {
    padding: 0;
  }
}

@media (min-width: 1000px) and (min-height: 481px) {
  .split {
    grid-template-columns: 27rem minmax(0, 56rem);
  }

  .split.wide {
    grid-template-columns: minmax(0, 62rem) 21rem;
  }

  /* It follows the reader down a long panel, and scrolls by itself if it is taller than the window. */
  .split .table {
    position: sticky;
    top: 12px;
    overflow-y: auto;
    max-height: calc(100dvh - 68px);
    scrollbar-width: thin;
  }
}
</style>
