// The words round the board.

import { lightOf } from "./board.js";
import { $, make, offer, say } from "./dom.js";

let latestWords = "";

/** @param {View} view */
export function drawPanel(view) {
  say("title", view.title);
  say("subtitle", view.subtitle);
  say("score", view.score.replaceAll(", ", "\n"));
  drawPlayer(view.player);
  say("review-label", view.canGoBack ? "Last game" : view.offersPar ? "Show par" : "Review");
  $("review").classList.toggle("accent", view.offersPar || view.canGoBack);
  offer("follow", view.canFollow);
  offer("review", view.canReview || view.canGoBack);
  const words = JSON.stringify([view.headline, view.detail, view.legend.map((hole) => [hole, view.meanings[hole]])]);
  if (words !== latestWords) showWords(view);
  latestWords = words;
}

/** @param {string} name */
function drawPlayer(name) {
  if ($("player").dataset.name === name) return;
  $("player").dataset.name = name;
  $("player").hidden = !name;
  for (const option of $("player").querySelectorAll("option")) option.selected = option.text === name;
}

/** Each sample blinks with the light that it stands for. */
export function lightLegend() {
  for (const item of $("legend").querySelectorAll("li")) {
    item.style.setProperty("--light", lightOf(item.dataset.hole ?? ""));
  }
}

/** @param {View} view */
function showWords({ headline, detail, refused, legend, meanings }) {
  say("headline", headline);
  say("detail", detail);
  $("detail").classList.toggle("refused", refused);
  const items = legend.map((hole) => {
    const item = make("li", {}, meanings[hole]);
    item.dataset.hole = hole;
    return item;
  });
  $("legend").replaceChildren(...items);
  $("message").scrollTop = 0;
  lightLegend();
}
