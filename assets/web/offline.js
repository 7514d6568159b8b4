// The service worker, which keeps a copy of the site for playing offline.
//
// Each build lives in a folder named after its content, so its files never change and can come from
// the copy. Only index.html says which build is current, so for that the network is asked first.

const BUILD = "$build";
const FILES = $files;
const PATIENCE = 3000; // milliseconds to wait for the network

const PREFIX = "rodents-tui " + registration.scope + " ";
const CACHE = PREFIX + BUILD;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const home = new URL(registration.scope).pathname;
  if (path === home || path === home + "index.html") event.respondWith(newestPage(event.request));
  else if (path.startsWith(home + BUILD)) event.respondWith(keptFile(event.request));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...FILES]);
  await skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function newestPage(request) {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([asked, late]).catch(() => null);
  return response?.ok ? response : ((await kept("index.html")) ?? asked);
}

async function keptFile(request) {
  return (await kept(request)) ?? fetch(request);
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}
