/** Each sound is a few short notes, in hertz. */
const TUNES = { move: [520], win: [523, 659, 784], lose: [294, 220] }
const NOTE_SECONDS = 0.09

let audio: AudioContext | undefined

/** Sounds a gain, a loss, or at 0 a plain move. It is made on the spot, so there is no file to load. */
export function playSound(net: number): void {
  const name = net === 0 ? 'move' : net > 0 ? 'win' : 'lose'
  audio ??= new AudioContext()
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS
    const note = new OscillatorNode(audio, { type: 'triangle', frequency })
    const volume = new GainNode(audio)
    volume.gain
      .setValueAtTime(0.15, start)
      .exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS)
    note.connect(volume).connect(audio.destination)
    note.start(start)
    note.stop(start + 2 * NOTE_SECONDS)
  }
}
