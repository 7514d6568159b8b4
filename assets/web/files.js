// Files in and out: upload, drop, download, and the list of those that the browser keeps.

import { closeDialog, element, newButton } from "./elements.js";

/** Connect upload and drop, and return the handlers for the game's answers. */
export function connectFiles(send) {
  function upload(files) {
    closeDialog();
    for (const file of files) send("upload", file.name, file);
  }

  for (const button of document.querySelectorAll(".show-files")) {
    button.onclick = () => send("list_files");
  }
  // The terminal keeps the tab key, so the keyboard needs another way to that button.
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "o") {
      event.preventDefault();
      send("open");
    }
  });
  for (const button of document.querySelectorAll(".choose-files")) {
    button.onclick = () => element("upload").click();
  }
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
    const remove = newButton("Delete", () => {
      if (confirm(`Delete ${name} from this browser?`)) send("delete", name);
    });
    remove.ariaLabel = `Delete ${name}`;
    const item = document.createElement("li");
    item.append(newButton(name, () => send("download", name)), remove);
    return item;
  }

  function show(dialog) {
    if (dialog.open) return;
    closeDialog();
    dialog.showModal();
  }

  return {
    files(names) {
      element("file-list").replaceChildren(...names.map(row));
      show(element("files"));
    },
    // A browser opens its file chooser only straight after a click, so a button comes first.
    ask_for_backup: () => show(element("restore")),
    download(name, content) {
      const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}
