<!-- Notices between the header and the page. A table gives up the room, so that they cover nothing. -->
<script setup lang="ts">
import FeedNotice from '../tools/statechart/ui/FeedNotice.vue'
import { takeUpdate } from './offline'
import UpdatePrompt from './UpdatePrompt.vue'

defineProps<{ wasInspected: boolean }>()
</script>

<template>
  <UpdatePrompt v-if="takeUpdate" @take="takeUpdate" />
  <FeedNotice v-if="wasInspected" />
</template>
