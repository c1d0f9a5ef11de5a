import type { SaveFormat } from '../../core/save-format'
import { usuallyOpen } from './layout'
import { worthOf, type CasinoGame } from './rules'

/** The casino's save. It holds what Undo and Repeat need, and never a link's dice. */
export const casinoFormat: SaveFormat<CasinoGame> = {
  fields: [
    'money',
    'point',
    'bets',
    'rules',
    'undo',
    'earlier',
    'open',
    'thrown',
    'last',
    'shooter',
    'cup',
    'message',
  ],
  write: ({
    state,
    context: { money, point, bets, rules, open, undo, earlier, last, shooter, cup },
  }) => ({
    state,
    money,
    point,
    bets,
    rules,
    open: String(open) === String(usuallyOpen(point)) ? undefined : open,
    undo,
    earlier,
    last,
    shooter,
    generator: cup.generator,
  }),
  worth: worthOf,
}
