package dev.triage.app;

public final class Triage {}
