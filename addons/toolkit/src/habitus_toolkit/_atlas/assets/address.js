// The address keeps what is on show, so that Back, a reload and a shared link all return to it.

const address = (view, state) => `#${view}?${new URLSearchParams(state)}`;

function rewriteHistory(state, url) {
  try {
    history.replaceState(state, "", url);
  } catch {
    // Sandboxed frames refuse, and so do browsers that limit how often this is done.
  }
}

/** Record a view's selection in the address, and in the link that leads back to the view. */
function remember(view, state) {
  document.getElementById(`to-${view}`).href = address(view, state);
  rewriteHistory(null, address(view, state));
}

// The page is drawn anew after Back, too late for the browser to restore its position.
history.scrollRestoration = "manual";
addEventListener("click", (event) => event.target.closest("a") && rewriteHistory({ scrollY }));
