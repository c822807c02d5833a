// Search, filters and paging. Without this script the table shows every row.
document.documentElement.classList.add("loading");
document.addEventListener("DOMContentLoaded", () => {
  document.documentElement.classList.remove("loading");
  const PAGE = 50;
  const byId = (id) => document.getElementById(id);
  const filters = byId("filters");
  if (!filters) return;

  const [search, state, run, more] = ["search", "state", "run", "more"].map(byId);
  const choices = [...filters.querySelectorAll(".choice")];
  const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const number = (count) => count.toLocaleString("en-US");
  const rows = [...document.querySelectorAll("#reports tbody > tr")].map((element) => ({
    element,
    state: element.parentNode.dataset.state,
    places: element.dataset.places.split(" ").map((places) => places.split(",")),
    text: fold(element.textContent),
  }));

  function show(limit) {
    const words = fold(search.value).split(/\s+/);
    const matches = rows.filter(
      (row) =>
        (!state.value || row.state === state.value) &&
        (!run.value || row.element.dataset.run === run.value) &&
        choices.every((choice, i) => !choice.value || row.places[i]?.includes(choice.value)) &&
        words.every((word) => row.text.includes(word)),
    );
    const visible = new Set(matches.slice(0, limit));
    for (const row of rows) row.element.hidden = !visible.has(row);

    const which = matches.length < rows.length ? "matching" : "listed";
    byId("count").textContent = `Showing ${number(visible.size)} of ${number(matches.length)} ${which}`;
    byId("none").hidden = matches.length > 0;
    more.hidden = visible.size === matches.length;
    more.onclick = () => {
      show(limit * 4);
      // The keyboard goes on from the first new row.
      matches[limit].element.tabIndex = -1;
      matches[limit].element.focus();
    };
  }

  filters.addEventListener("input", () => show(PAGE));
  byId("clear").addEventListener("click", () => {
    for (const control of [search, state, run, ...choices]) control.value = "";
    show(PAGE);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !event.target.matches("input, select")) {
      event.preventDefault();
      search.focus();
    }
  });
  // A browser restores the controls after this script has run, when the reader comes back from a link.
  window.addEventListener("pageshow", (event) => event.persisted || setTimeout(show, 0, PAGE));
  filters.hidden = false;
  show(PAGE);
});
