import { find, reasonFor } from "../dom";
import type { Description } from "../engine/calls";
import { showSections } from "../sections";
import { keep, recall } from "./drafts";
import type { Editor } from "./editor";
import type { Language } from "./protocol";
import { Supervisor } from "./supervisor";

function wire(EditorClass: typeof Editor): void {
  const choice = find(HTMLSelectElement, "#language");
  const status = find(HTMLElement, "#judge-status");
  const run = find(HTMLButtonElement, "#run");
  const submit = find(HTMLButtonElement, "#submit");
  const stop = find(HTMLButtonElement, "#stop");
  const verdict = find(HTMLElement, "#verdict");
  const language = (): Language => (choice.value === "javascript" ? "javascript" : "python");
  const editor = new EditorClass(find(HTMLElement, "#editor"), (code) => {
    if (!keep(language(), code)) status.textContent = "This browser will not keep your draft.";
  });

  let pressed = run;

  /** The focus passes to Stop and back, since a disabled or hidden button would drop it. */
  function setBusy(isBusy: boolean, words: string): void {
    const hadFocus = (isBusy ? pressed : stop).matches(":focus");
    run.disabled = submit.disabled = choice.disabled = isBusy;
    status.ariaBusy = String(isBusy);
    stop.hidden = !isBusy;
    if (hadFocus) (isBusy ? stop : pressed).focus({ preventScroll: true });
    status.textContent = words;
  }

  const supervisor = new Supervisor({
    onProgress(words) {
      status.textContent = words;
    },
    onReport(report, isFinal) {
      if (isFinal) setBusy(false, "");
      showSections(verdict, report.sections);
      verdict.classList.toggle("accepted", report.is_accepted);
      const isSyntax = verdict.querySelector("pre")?.textContent.startsWith("SyntaxError");
      const line = isSyntax ? editor.firstBadLine() : undefined;
      if (line) verdict.append(`Look at line ${String(line)}.`);
      verdict.scrollIntoView({ block: "nearest" });
    },
    onFailure(message) {
      setBusy(false, message);
    },
  });

  function judge(examplesOnly: boolean): void {
    pressed = examplesOnly ? run : submit;
    showSections(verdict, []);
    setBusy(true, language() === "python" ? "Starting Python…" : "Starting…");
    supervisor.start({
      language: language(),
      code: editor.code,
      options: { examples: String(examplesOnly) },
    });
  }

  run.onclick = () => judge(true);
  submit.onclick = () => judge(false);
  stop.onclick = () => {
    supervisor.stop();
    setBusy(false, "Stopped.");
  };
  choice.onchange = () => {
    keep("language", language());
    editor.open(language(), recall(language()));
    showSections(verdict, []);
  };
  choice.value = recall("language");
  editor.open(language(), recall(language()));
}

/** Returns what shows the view. The editor is fetched when that is first called. */
export function practiseView({ statement }: Description): () => void {
  showSections(find(HTMLElement, "#statement"), statement);
  let loading: Promise<void> | undefined;
  return () => {
    loading ??= import("./editor").then(
      ({ Editor }) => wire(Editor),
      (error: unknown) => {
        find(HTMLElement, "#judge-status").textContent =
          `The editor did not load. ${reasonFor(error)}`;
      },
    );
  };
}
