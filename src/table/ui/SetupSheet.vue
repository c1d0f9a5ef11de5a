<!-- Makes a practice link without typing an address. It starts from the link that is being played. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { writeQuery } from '../../core/link-parameters'
import { DOLLAR } from '../../core/money'
import type { Game } from '../../games/game'
import CopyButton from '../../ui/CopyButton.vue'
import FormField from '../../ui/FormField.vue'
import { address } from '../../ui/navigation'
import type { Table } from '../open-table'
import { absolute, playLink } from './play-link'

const { table, parseLink } = defineProps<{
  table: Table
  parseLink: Awaited<ReturnType<Game['loadLinkParser']>>
}>()
const emit = defineEmits<{ done: [] }>()

const { game } = table
const { setup } = game
const { query } = address.value
const given = (name: string): string => String(query[name] ?? '')
const usualMoney = String(game.startingMoney / DOLLAR)
const fields = reactive({
  listed: given(setup.parameter),
  money: given('money') || usualMoney,
  bet: given('bet'),
  seed: given('seed'),
})
const more = ref(setup.more?.of(table.actor.value.getSnapshot().context) ?? {})
const chosen = ref<{ name: string; listed: string }>()

const parameters = computed(() => {
  const { listed, money, bet, seed } = fields
  // With no parameter at all, the link would open the saved game.
  const all = { [setup.parameter]: listed, money: money.trim() || usualMoney, bet, seed }
  // Other cards might be among those that the link has as seen.
  const seen = listed === given(setup.parameter) ? given('seen') : ''
  const kept = { seen, deck: given('deck'), chart: given('chart') }
  return Object.fromEntries(
    Object.entries({ ...all, ...more.value, ...kept }).filter(([, text]) => text.trim()),
  )
})
const link = computed(() => `#/${game.id}?${writeQuery(parameters.value)}`)
const reading = computed(() => parseLink(parameters.value))

function choose(name: string, parts: Record<string, string>): void {
  const { money = usualMoney, bet = '10', [setup.parameter]: listed = '' } = parts
  Object.assign(fields, { listed, money, bet })
  chosen.value = { name, listed }
}

function play(): void {
  if (!reading.value.ok) return
  emit('done')
  playLink(table, link.value)
}
</script>

<template>
  <div class="stack">
    <div class="cases" role="group" aria-label="Ready cases">
      <button
        v-for="(parts, name) in setup.cases"
        :key="name"
        class="button"
        :aria-pressed="chosen?.name === name && chosen.listed === fields.listed"
        @click="choose(name, parts)"
      >
        {{ name }}
      </button>
    </div>
    <component :is="setup.picker" v-model="fields.listed" />
    <form id="setup" class="fields" @submit.prevent="play">
      <FormField v-model="fields.money" label="Money" mode="decimal" />
      <FormField v-model="fields.bet" :label="setup.betLabel" />
      <FormField v-model="fields.seed" label="Seed" mode="text" />
    </form>
    <component :is="setup.more.fields" v-if="setup.more" v-model="more" />
    <p class="faint">
      Whatever you leave out is random, and a seed makes it the same each time. Your saved game is
      not touched.
    </p>
    <div class="finish stack">
      <p v-if="!reading.ok" role="alert">{{ reading.problem }}</p>
      <template v-else>
        <input readonly aria-label="Link" :value="absolute(link)" />
        <div class="row">
          <button class="button primary" form="setup">Play this game</button>
          <CopyButton :text="() => absolute(link)">Copy link</CopyButton>
        </div>
      </template>
    </div>
  </div>
</template>

<style scoped>
.cases {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  gap: 0.375rem;
}

.cases .button {
  padding: 0 0.375rem;
  font-size: 0.8125rem;
}

[aria-pressed='true'] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
  background: var(--lit);
}

.fields {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5rem;
}

p {
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
}

[role='alert'] {
  color: var(--bad);
}

.finish {
  gap: 0.5rem;
  min-height: 6rem;
}

input {
  min-height: var(--target);
  padding: 0 0.5rem;
  border: 0;
  border-radius: 8px;
  background: var(--sunken);
  text-overflow: ellipsis;
}
</style>
