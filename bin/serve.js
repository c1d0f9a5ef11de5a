import { once } from 'node:events'
import { createServer } from 'node:http'
import sirv from 'sirv'

/** Nothing inline, no eval, and no other origin. */
export const CONTENT_SECURITY_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'"

/**
 * Serves one folder, and nothing outside it. Port 0 takes any free port.
 * @param {string} folder
 * @param {string} host
 * @param {number} port
 * @returns {Promise<{ server: import('node:http').Server, url: string }>}
 */
export async function serve(folder, host, port) {
  const files = sirv(folder, {
    // Looks at the disk on each request, so a rebuild is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response) {
      response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY)
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  const server = createServer((request, response) => {
    try {
      files(request, response)
    } catch {
      response.writeHead(400).end()
    }
  })
  await once(server.listen(port, host), 'listening')
  const address = /** @type {import('node:net').AddressInfo} */ (server.address())
  return { server, url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}/` }
}
