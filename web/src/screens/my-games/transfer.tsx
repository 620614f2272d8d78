// Exporting the history to a file, and importing one.

import { Download, Upload } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Category } from "../../engine/history.ts";
import { pickFile } from "../../ui/files.tsx";
import { t } from "../../ui/messages.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { exportHistory, importFile } from "./history-file.ts";

interface TransferProps {
  /** The category on the screen. */
  category: Category;
  /** Called with a category that an import has changed. */
  onChanged: (category: Category) => void;
}

export function Transfer({ category, onChanged }: TransferProps) {
  const report = useRef<HTMLDivElement>(null);
  const [lines, setLines] = useState<string[]>([]);
  useLayoutEffect(() => report.current?.firstElementChild?.scrollIntoView({ block: "center" }), [lines]);
  const read = async (file: File) => {
    const outcome = await importFile(file, category);
    setLines(outcome.lines);
    if (outcome.changed) onChanged(outcome.changed);
  };
  return (
    <>
      <Rows>
        <Row
          icon={Download}
          label={t("stats-export")}
          note={t("my-games-export-note")}
          onClick={async () => setLines(await exportHistory())}
        />
        <Row
          icon={Upload}
          label={t("stats-import")}
          note={t("my-games-import-note")}
          onClick={() => pickFile(read, ".json,application/json")}
        />
      </Rows>
      <div ref={report} class="report" aria-live="polite">
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
    </>
  );
}
