/** Where calls go and how they log in: the Claude API, a gateway or a cloud. A cloud's classes load only if it is chosen. */
@NullMarked
package dev.triage.sdk.provider;

import org.jspecify.annotations.NullMarked;
