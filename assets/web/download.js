// Fetch the runtime, which is nearly all of the site.

/** Fetch and decompress a file, moving a progress bar whose `max` is its size. */
export async function download(url, bar) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(body).blob();
  } catch (error) {
    throw new Error(`${url.pathname} did not arrive whole (${error.message}).`);
  } finally {
    bar.hidden = true; // An endless animation would take time from Python's start.
  }
}
