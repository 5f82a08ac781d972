// Added to the simulator's page in the demo.

// Show each new answer, and keep its buttons in view until the reader scrolls away.
{
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let following = true;
  let newest;

  for (const gesture of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    const leave = (event) => {
      if (gesture === "wheel" ? event.deltaY < 0 : !event.target.closest("button") || gesture === "touchmove") following = false;
    };
    timeline.addEventListener(gesture, leave, { passive: true });
  }
  timeline.addEventListener("scrollend", () => {
    following ||= timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
  });
  new ResizeObserver(() => {
    const last = messages.lastElementChild?.dataset.messageId;
    following ||= last !== newest;
    newest = last;
    if (following) timeline.scrollTop = timeline.scrollHeight;
  }).observe(messages);
}

// Every redraw fetches a message's pictures anew. Until each has come, the one that was in its place stays.
{
  const messages = document.getElementById("channel-message-list");
  const shown = new WeakMap();
  const seen = new WeakSet();

  new MutationObserver(() => {
    for (const message of messages.children) {
      if (!shown.has(message)) shown.set(message, []);
      const earlier = shown.get(message);
      const pictures = [...message.querySelectorAll("img.gallery-image:not([aria-hidden])")];
      for (const [place, picture] of pictures.entries()) {
        if (seen.has(picture)) continue;
        seen.add(picture);
        if (picture.naturalWidth) {
          earlier[place] = picture;
          continue;
        }
        const standIn = earlier[place];
        picture.style.display = "none";
        standIn?.setAttribute("aria-hidden", "true");
        if (standIn) picture.after(standIn);
        picture.addEventListener("load", () => {
          if (!picture.isConnected) return;
          standIn?.remove();
          picture.style.display = "";
          earlier[place] = picture;
        });
      }
    }
  }).observe(messages, { childList: true, subtree: true });
}
