// What a terminal game does through the disk and the clipboard: files in and out, and copying.

const element = (id) => document.getElementById(id);

/** Connect upload and drop, and return the handlers for the game's answers. */
export function connectFiles(send) {
  function upload(files) {
    element("files").close();
    for (const file of files) send("upload", file.name, file);
  }

  element("show-files").onclick = () => send("list_files");
  // The terminal keeps the tab key, so the keyboard needs another way to that button.
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "o") {
      event.preventDefault();
      send("list_files");
    }
  });
  element("choose-files").onclick = () => element("upload").click();
  element("upload").onchange = ({ target }) => {
    upload(target.files);
    target.value = ""; // Choosing the same file again counts as a change.
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload(event.dataTransfer.files);
  });

  function row(name) {
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    button.textContent = name;
    button.onclick = () => send("download", name);
    return item;
  }

  return {
    files(...names) {
      element("file-list").replaceChildren(...names.map(row));
      element("files").showModal();
    },
    download(name, content) {
      const href = URL.createObjectURL(new Blob([content]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}

/** Copy text, and show it too. A share code becomes a link to this page. */
export function showCopied(title, text, isShareCode) {
  element("copied-title").textContent = isShareCode ? "A link to this level" : title;
  element("copied-text").value = isShareCode ? new URL(`#${text}`, location.href).href : text;
  element("copy-again").onclick = copy;
  element("copied").showModal();
  copy();
}

async function copy() {
  const field = element("copied-text");
  const focused = document.activeElement;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.select(); // A plain http host has only the older way.
    isCopied = document.execCommand("copy");
    focused.focus();
  }
  element("copied-note").textContent = isCopied ? "Copied." : "Press Copy, or select it here.";
}
