// The service worker. It keeps a copy of each of the page's files, for when the network has none.

const CACHE = "tsumego";

/** @param {Request} request */
async function latest(request) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    if (response.ok) await cache.put(request, response.clone()).catch(() => {});
    return response;
  } catch {
    return (await cache.match(request, { ignoreSearch: true })) ?? Response.error();
  }
}

async function keepAll() {
  const names = (await (await fetch("files.txt")).text()).trim().split("\n");
  await (await caches.open(CACHE)).addAll(["./", ...names]);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith("http")) event.respondWith(latest(event.request));
});
