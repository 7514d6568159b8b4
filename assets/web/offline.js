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
  const page = home + "index.html";
  if (path === home || path === page) event.respondWith(newest(event.request, page));
  else if (path === home + "manifest.json") event.respondWith(newest(event.request, path));
  else if (path.startsWith(home + BUILD)) event.respondWith(keptFile(event.request));
});

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([keep(cache, "index.html"), keep(cache, "manifest.json"), cache.addAll(FILES)]);
  await skipWaiting();
}

async function keep(cache, name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(name + " could not be fetched.");
  // A host with clean URLs redirects index.html to its folder. A browser will not open a page from
  // a response that was redirected, so its content is kept in a new one.
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  await cache.put(name, new Response(await response.blob(), { headers }));
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

/** Return the network's answer if it is good and prompt, or else the copy of that name. */
async function newest(request, name) {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([asked, late]).catch(() => null);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await kept(name)) ?? asked;
}

async function keptFile(request) {
  return (await kept(request)) ?? fetch(request);
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}
