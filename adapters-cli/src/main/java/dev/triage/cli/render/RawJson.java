package dev.triage.cli.render;

/** JSON text that JSON output embeds as it is. */
public record RawJson(String text) {}
