package dev.triage.ports.out;

import java.util.Optional;

/** A chat's incoming webhook. Its address is a secret. */
public interface Webhook {
    /** Posts once. Returns why that failed, in words that hold no part of the address. */
    Optional<String> post(String text);
}
