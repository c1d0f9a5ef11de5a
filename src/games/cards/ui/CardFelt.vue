<!-- Both hands and the Replace buttons. Its slot is the rest of the table, in the areas `bet`, `labels` and `extras`. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { cardsChart, CardsEvent } from '../../../../machines/cards'
import FeltTable from '../../../ui/FeltTable.vue'
import { useChangeCount } from '../../../ui/use-change-count'
import { counted } from '../../../core/wording'
import { playerHand, POSITIONS } from '../deal'
import { cardsLeft } from '../rules'
import CardHand from './CardHand.vue'

const { snapshot, send } = defineProps<{
  snapshot: SnapshotFrom<typeof cardsChart>
  send: (event: CardsEvent) => void
}>()

const game = computed(() => snapshot.context)
const open = computed(() =>
  POSITIONS.filter((position) => snapshot.can({ type: 'card.replace', position })),
)
const dealCount = useChangeCount(() => game.value.deal?.opening)
const felt = useTemplateRef('felt')

/** Makes a move, then rests the focus where a doubled key can do nothing. */
async function play(event: CardsEvent): Promise<void> {
  send(event)
  await nextTick()
  const { code } = game.value.message
  if (code !== 'refused') felt.value?.focus(code === 'settled' ? 'message' : 'player-cards')
}
</script>

<template>
  <FeltTable ref="felt" class="card-table" :snapshot>
    <CardHand
      owner="dealer"
      :cards="game.verdict && game.deal && game.deal.dealer"
      :verdict="game.verdict"
      :deal-count
    >
      <p class="deck" data-testid="deck">{{ counted(cardsLeft(game), 'card') }} left</p>
    </CardHand>
    <CardHand
      owner="player"
      :cards="game.deal && playerHand(game.deal)"
      :moves="game.deal?.moves"
      :verdict="game.verdict"
      :deal-count
      :open
      @tap="play({ type: 'card.replace', position: $event })"
    >
      <div class="stake"><slot name="stake" /></div>
    </CardHand>

    <div class="replace">
      <button
        v-for="position in POSITIONS"
        :key="position"
        class="button"
        :data-key="position"
        :disabled="!snapshot.can({ type: 'card.replace', position })"
        @click="play({ type: 'card.replace', position })"
      >
        Replace Card {{ position }}
      </button>
    </div>
    <slot :play />
  </FeltTable>
</template>

<style scoped>
.card-table {
  --place-width: 9.5rem;
  --cover: replace / 1 / bet / -1;

  grid-template: 'dealer' 1fr 'player' 1fr 'replace' 'bet' 'labels' 'extras' / minmax(0, 1fr);
}

.deck {
  margin-left: auto;
}

/* What it holds is larger than the line, and lies on the felt between the hands. */
.stake {
  --chip-size: 34px;
  --badge: 20px;

  display: grid;
  place-content: center end;
  min-width: 3rem;
  height: 1.125rem;
  margin-left: auto;
}

/* Under large text it takes a line of its own, and must not lie on the score. */
@container table (max-width: 19rem) {
  .stake {
    height: 48px;
  }
}

.stake > :deep(*) {
  z-index: 1;
}

.replace {
  display: flex;
  grid-area: replace;
  justify-content: center;
  gap: 6px;
}

.replace .button {
  flex: 0 1 var(--place-width);
  padding: 0;
  background: var(--well);
  font-size: clamp(0.75rem, 2.2cqi, 0.875rem);
}

@media (max-height: 480px) {
  @container table (min-width: 35rem) {
    .card-table {
      --cover: bet / 1 / bet / -1;

      grid-template: 'dealer player' 1fr 'bet replace' 'extras labels' / 1.07fr 1fr;
      column-gap: 14px;
      padding-inline: 6px;
    }

    /* The hand's heading is at the felt's top edge. */
    .stake {
      z-index: 1;
      translate: 0 14px;
    }
  }
}
</style>
