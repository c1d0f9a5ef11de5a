import { build } from 'vite'

/** A viewer made of Stately's own receiver. It answers the handshake when told to, and keeps what it gets. */
export async function viewerPage() {
  const code = `import { createBrowserReceiver } from '@statelyai/inspect'
    window.heard = []
    window.overheard = []
    addEventListener('message', ({ data }) => overheard.push(data))
    window.answer = () => void createBrowserReceiver().subscribe((event) => heard.push(event))`
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'viewer',
        resolveId: (id) => (id === 'viewer' ? id : null),
        load: (id) => (id === 'viewer' ? code : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'viewer' } },
  })
  return (request, response) =>
    request.url.endsWith('.js')
      ? response.setHeader('Content-Type', 'text/javascript').end(output[0].code)
      : response
          .setHeader('Content-Type', 'text/html')
          .end('<!doctype html><script type="module" src="/viewer.js"></script>')
}
