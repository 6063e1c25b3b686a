// What the page's address asks for: a room, a map to play, or a code to add.
import { pageAddress, roomLink } from "./rooms.js";

/** What a chat may count as part of a link: parameters, unseen letters, and a sentence's marks. */
const ADDED = /[\s\p{Cf}\p{Pe}\p{Pf}.,;:!'"*>]*(?:[?#].*)?$|\p{Cf}/gu;

/**
 * The commands to try in turn, and a message for the game to find a code in. A map's link is
 * followed once: a reload then shows the title, with the match behind Continue.
 */
export function takeLink() {
  const { search, hash } = location;
  const room = roomLink();
  history.replaceState(null, "", pageAddress() + search);
  const fragment = new URLSearchParams(hash.slice(1).replace(/%3D/i, "="));
  const map = fragment.get("play");
  const watch = /[#&]watch\b/.test(hash) ? ["--watch"] : [];
  const names = map ? [map, map.replace(ADDED, "") || map] : [];
  const commands = room
    ? [["join", ...watch, "--", room]]
    : names.map((name) => ["play", "--", name]);
  const hasCode = fragment.has("map") || /^#sb\d|map(=|%3D)sb\d/i.test(hash || search);
  const day = fragment.has("day") ? `#day=${fragment.get("day") ?? ""}` : "";
  return { commands, message: hasCode ? `#map= ${hash} ${search}` : day };
}
