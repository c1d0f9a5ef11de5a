import { readStrategyText } from '../text'

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(readStrategyText(data)))
