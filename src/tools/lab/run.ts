import type { Experiment, Setup } from './experiment'
import { BET_LIMIT, DOLLAR, mostToBet, wholeDollars, type Cents } from '../../core/money'
import type { ReturnMeter } from './estimates'
import type { SimulatedRound, Player } from '../../games/listing'

/** One player's visit: it chooses each stake, and stops at the goal, ruined, out of rounds or by choice. */
export class SimulatedRun {
  /** All that the player has. */
  money: Cents
  /** Rounds played so far. Playing out open bets at the end adds none. */
  rounds = 0
  /** Dice rolls so far, those that played out open bets included. */
  rolls = 0
  /** Shooters who have sevened out. */
  shooters = 0
  /** The furthest that the money has been below an earlier peak. */
  drawdown: Cents = 0
  /** Whether the run ended because it had no bet to make, at a table that needs one. */
  isStuck = false
  private peak: Cents
  private hasLeft = false
  private isOutOfMoney = false
  private readonly least: Cents
  private readonly countsShooters: boolean
  private wanted: Cents
  private readonly goal: Cents

  /** `share` is the part of the money to bet, or null to bet the set-up's amount. */
  constructor(
    private readonly experiment: Experiment,
    private readonly setup: Setup,
    private readonly share: number | null,
    private readonly player: Player,
  ) {
    this.money = this.peak = experiment.money
    this.least = player.least ?? DOLLAR
    this.countsShooters = experiment.casino?.count === 'shooters'
    this.goal = experiment.goal ?? Infinity
    this.wanted = setup.amount
  }

  /** Too little is left for any bet, or for any that was due. */
  get isRuined(): boolean {
    return this.money < this.least || this.isOutOfMoney
  }

  /** Ruined, at the goal, or where a strategy ends. */
  get hasStopped(): boolean {
    return this.money < this.least || this.money >= this.goal || this.hasLeft
  }

  /** Plays until `last` rounds are done, or the run stops. */
  playTo(last: number, meter: ReturnMeter): void {
    const { player, experiment } = this
    while (this.rounds < last && !this.hasStopped) {
      const played = player.play(this.stake(), this.money)
      if (played.isStuck || played.isRuined) {
        this.isStuck = played.isStuck === true
        this.isOutOfMoney = played.isRuined === true
        this.hasLeft = true
        return
      }
      this.count(played, meter)
      if (played.isLast) this.hasLeft = true
      if (played.isSevenOut) this.shooters += 1
      // A shooter whom the player walks away from still counts.
      if (!this.countsShooters || played.isSevenOut || this.hasStopped) this.rounds += 1
      if (
        player.leave &&
        (this.hasLeft || this.money >= this.goal || this.rounds === experiment.rounds)
      )
        this.count(player.leave(), meter)
    }
  }

  private stake(): Cents {
    const { money, share } = this
    // The nudge keeps 29% of $100 from being $28.999… and so rounding down to $28.
    const wanted =
      share === null ? this.wanted : Math.max(DOLLAR, wholeDollars(money * share + 1e-6))
    return wanted <= money && wanted <= BET_LIMIT ? wanted : mostToBet(money)
  }

  private count({ stake, net, rolls }: SimulatedRound, meter: ReturnMeter): void {
    meter.add(stake, net)
    this.money += net
    this.rolls += rolls
    if (this.money > this.peak) this.peak = this.money
    else if (this.peak - this.money > this.drawdown) this.drawdown = this.peak - this.money
    if (this.setup.staking !== 'martingale' || net === 0) return
    this.wanted = net > 0 ? this.setup.amount : Math.min(2 * this.wanted, BET_LIMIT)
  }
}
