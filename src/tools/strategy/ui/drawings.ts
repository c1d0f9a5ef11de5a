import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import type { Drawn } from '../../statechart/ui/diagrams'

/** The strategies that have been laid out. Get them with `visit.once(drawingsOf)`. */
export function drawingsOf(): WeakMap<Strategy, Promise<Drawn['diagrams']>> {
  return new WeakMap()
}
