// The browser's history: Back goes back one screen, a link opens its level, and a reload stays put.
//
// There is one entry for each screen above the title, and each entry's state says how deep it is.

import { closeDialog } from "./elements.js";

const ROOM = "rodents-tui room";

export function connectHistory(send) {
  let here = history.state?.depth ?? 0;
  let wanted = here;
  let isTravelling = false; // Is the page itself going through the history?

  function followTheGame() {
    if (isTravelling) return;
    while (here < wanted) history.pushState({ depth: ++here }, "");
    if (here > wanted) {
      isTravelling = true;
      history.go(wanted - here);
    }
  }

  addEventListener("popstate", ({ state }) => {
    if (location.hash) return; // It is a link, for "hashchange".
    const before = here;
    here = state?.depth ?? 0;
    const isPlayersBack = here < before && !isTravelling;
    isTravelling = false;
    if (isPlayersBack && !closeDialog()) send("back"); // The game answers with its depth.
    else followTheGame();
  });

  addEventListener("hashchange", () => {
    if (["ended", "failed"].includes(document.body.dataset.state)) return location.reload();
    history.replaceState({ depth: ++here }, "");
    closeDialog();
    send("link", takeCode());
  });

  return {
    depth(depth) {
      wanted = depth;
      followTheGame();
    },
    room: (note) => sessionStorage.setItem(ROOM, note),
  };
}

/** Return the share code in the address, and remove it so that a reload does not open it again. */
export function takeCode() {
  const code = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname + location.search);
  return code;
}

/** Return the room that this tab was in, and forget it, in case it is what stopped the game. */
export function takeRoom() {
  const note = sessionStorage.getItem(ROOM) ?? "";
  sessionStorage.removeItem(ROOM);
  return note;
}
