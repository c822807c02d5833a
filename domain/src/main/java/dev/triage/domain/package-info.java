/** The values that every part shares. The rules that decide on them are in the packages below. */
@NullMarked
package dev.triage.domain;

import org.jspecify.annotations.NullMarked;
