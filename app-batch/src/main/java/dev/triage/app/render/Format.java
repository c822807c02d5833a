package dev.triage.app.render;

import dev.triage.domain.Labelled;

/** The forms in which rows are printed. */
public enum Format implements Labelled {
    TABLE,
    JSON,
    JSONL,
    CSV
}
