// Keyboard shortcuts, written as "Mod+Shift+z". Mod is Ctrl, or ⌘ on a Mac.

// They work while `shown` is visible and the focus is within `scope`.
export function listenForKeys(scope, shown, actions) {
  scope.addEventListener("keydown", (event) => {
    const held = [
      (event.ctrlKey || event.metaKey) && "Mod",
      event.altKey && "Alt",
      event.shiftKey && "Shift",
    ];
    const action = actions[[...held.filter(Boolean), event.key?.toLowerCase()].join("+")];
    if (!action || !shown.checkVisibility()) return;
    event.preventDefault();
    action();
  });
}
