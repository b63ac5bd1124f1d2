// Presets, colour pickers and variations. A style is { colours, looks, seed }.

import { check, choice, element } from "../dom.js";
import { checkSize, pickFile } from "../files.js";

// What to ask the generator for. A sketch may have been saved with weights that had more looks.
export function styleWish({ colours: { wall, trim, windows }, looks, seed }, { lookCount }) {
  return { look: looks[seed % looks.length] % lookCount, seed, wall, trim, windows };
}

export function connectStyles({ find, settings, backend, history, guarded }) {
  const styled = (change) => ({ ...history.kept, style: { ...history.kept.style, ...change } });
  const pickers = find("colours").querySelectorAll("input");

  for (const { name, style, thumbnail } of settings.presets) {
    const picture = element("img", { src: thumbnail, alt: "", draggable: false });
    const option = choice("preset", name, picture, element("span", {}, name));
    option.classList.add("tile");
    option.title = name;
    option.onchange = () => history.commit(styled(style));
    find("presets").append(option);
  }

  for (const picker of pickers) {
    const repainted = () =>
      styled({ colours: { ...history.kept.style.colours, [picker.name]: picker.value } });
    picker.oninput = () => history.preview(repainted());
    picker.onchange = () => history.commit(repainted());
  }

  let stylesSeen = 0;
  find("restyle").onclick = () =>
    history.commit(styled(settings.moreStyles[++stylesSeen % settings.moreStyles.length]));
  find("vary").onclick = () => history.commit(styled({ seed: history.kept.style.seed + 1 }));

  const borrowColours = guarded(async (file) => {
    checkSize(file, settings.limits.fileBytes);
    history.commit(styled(await backend.styleOf(file)));
  });
  find("borrow").onclick = () => pickFile("image/*", borrowColours);

  history.watch("kept", () => {
    const { colours } = history.kept.style;
    const matches = ({ style }) =>
      [...pickers].every(({ name }) => style.colours[name] === colours[name]);
    for (const picker of pickers) picker.value = colours[picker.name];
    check(find("presets"), settings.presets.find(matches)?.name);
  });
}
